import type { Game as WholeGame } from '../engine/core/game.ts';
import type { Viewer } from '../engine/core/rules.ts';
import { rewound, stepsOfMoves, withSteps } from '../engine/records/replay.ts';
import type { AnyGame, Game, GameEvent } from './game.ts';
import { presentEvents, presentPosition } from './present.ts';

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
  const shown = presentPosition(position, undefined, you);
  const game: AnyGame = {
    ...shown,
    // A record names no players, and nobody moves in a replay.
    seats: shown.seats.map((seat) => ({ ...seat, playerId: null })),
    yourSeats: you === null ? [] : [you],
    moves: position.rules.legalMoves && [],
  };
  return { game: game as Game, events: presentEvents(position, you) };
}
