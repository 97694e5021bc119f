import { waitingFor, type Game as WholeGame } from '../engine/game.ts';
import { recordedSeat } from '../engine/record.ts';
import { rewound, stepsOfMoves, withSteps } from '../engine/replay.ts';
import type { Viewer } from '../engine/rules.ts';
import { toldTo, viewOf } from '../engine/telling.ts';
import type { AnyGame, Game, GameEvent } from './game.ts';

/** A checked record's game before its first move, and then after each. */
export function positionsOf(game: WholeGame): WholeGame[] {
  let position = rewound(game, 0);
  return [...stepsOfMoves(game.log), game.log.length].map((steps) => {
    position = withSteps(position, game.log.slice(position.log.length, steps));
    return position;
  });
}

/** A position as a server would have sent it, so that whatever shows a live game can show it. */
export function replayed(position: WholeGame, you: Viewer): { game: Game; events: GameEvent[] } {
  const { id, kind, status, winners, ending, practice, options, rules } = position;
  const events = toldTo(position, you).map((event, index) => ({ number: index + 1, ...event }));
  const createdAt = new Date(position.createdAt).toISOString();
  const seats = position.seats.map(({ holder }, seat) => ({
    ...recordedSeat(holder),
    type: holder.type,
    playerId: null,
    deadline: null,
    holidayUntil: null,
    left: position.left.includes(seat),
  }));
  const game: AnyGame = {
    ...{ id, kind, status, winners, ending, practice, options, seats, you, createdAt },
    yourSeats: you === null ? [] : [you],
    waitingFor: waitingFor(position),
    movedAt: createdAt,
    version: events.length,
    clock: null,
    view: viewOf(position, you),
    moves: rules.legalMoves && [],
  };
  return { game: game as Game, events: events as GameEvent[] };
}
