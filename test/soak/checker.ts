import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadGame } from '../../functions/store/games.ts';
import type { Database } from '../../functions/store/database.ts';
import type { Table } from '../../functions/store/table.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import {
  isOver,
  positionAfter,
  startingPosition,
  stateFor,
} from '../../shared/engine/core/position.ts';
import { toldTo } from '../../shared/engine/core/visibility.ts';
import { ratingFaults } from '../support/rating-faults.ts';
import { listGames } from './model/checks.ts';
import type { PlayedGame, Player } from './play.ts';

export interface Finding {
  type:
    | 'lost'
    | 'doubled'
    | 'never acknowledged'
    | 'out of turn'
    | 'out of order'
    | 'stuck'
    | 'list'
    | 'model'
    | 'missing game'
    | 'extra game'
    | 'wrong result'
    | 'stuck league'
    | 'rating'
    | 'not erased';
  detail: string;
}

const WORKER_PATIENCE_MS = 2 * MINUTE;

/** Compares all that a game's players were told with what the table holds. */
export async function checkGame(table: Table, played: PlayedGame): Promise<Finding[]> {
  const game = (await loadGame(table, played.id))?.game;
  if (!game) return [{ type: 'lost', detail: `The game ${played.id} is not stored.` }];
  const findings = [...checkAcknowledged(game, played), ...checkTurns(game)];
  if (played.stuck || !isOver(game)) {
    findings.push({
      type: 'stuck',
      detail: played.stuck ?? 'Its players were told that it ended.',
    });
  }
  return findings.map(({ type, detail }) => ({
    type,
    detail: `${game.kind} ${game.id}: ${detail}`,
  }));
}

/** Each answer must match stored steps, and each person's step must be in exactly one answer. */
function* checkAcknowledged(game: Game, { players, acknowledged }: PlayedGame): Iterable<Finding> {
  const stored = players.map((_, seat) =>
    game.log.flatMap((_, step) =>
      toldTo(game, seat, step, step + 1).map((event) => ({ step, event })),
    ),
  );
  const answers = game.log.map(() => 0);
  for (const { seat, events } of acknowledged) {
    const steps = events.flatMap(({ number, ...event }) => {
      const found = at(stored, seat)[number - 1];
      return found && isDeepStrictEqual(JSON.parse(JSON.stringify(found.event)), event)
        ? found.step
        : [];
    });
    if (steps.length < events.length) {
      yield { type: 'lost', detail: `Seat ${seat} was told of ${JSON.stringify(events[0])}.` };
    }
    for (let step = Math.min(...steps); step <= Math.max(...steps); step++) {
      answers[step] = at(answers, step) + 1;
    }
  }
  for (const [step, { seat }] of game.log.entries()) {
    if (seat === undefined || seat >= players.length) continue;
    if (at(answers, step) > 1)
      yield { type: 'doubled', detail: `Two answers told of step ${step}.` };
    // Either a move was made twice, or its player was told that it was refused.
    if (answers[step] === 0) yield { type: 'never acknowledged', detail: `Step ${step}.` };
  }
}

function* checkTurns({ rules, options, seats, log }: Game): Iterable<Finding> {
  let position = startingPosition(rules, options, seats.length);
  for (const [index, step] of log.entries()) {
    const { seat, early, caughtUp, events } = step;
    const isInTurn = (mover: number) =>
      early
        ? rules.mayMoveEarly?.(stateFor({ ...position, rules }, mover), mover)
        : rules.waitingFor(position.state).includes(mover);
    if (seat !== undefined && (isOver(position) || !isInTurn(seat))) {
      yield { type: 'out of turn', detail: `Step ${index}, by seat ${seat}.` };
    }
    // A seat's early moves must enter the game as they were made, and before any other of its moves.
    const oldest = position.early.find((waiting) => waiting.seat === seat);
    if (!early && !isDeepStrictEqual(oldest?.events, caughtUp ? events : undefined)) {
      yield { type: 'out of order', detail: `Step ${index}, by seat ${seat}.` };
    }
    position = positionAfter(rules, position, [step]);
  }
}

/** The worker must move each ended game to its players' history once the faults have stopped. */
export async function checkArchived(table: Table, playedGames: PlayedGame[]): Promise<Finding[]> {
  const giveUpAt = Date.now() + WORKER_PATIENCE_MS;
  const findings: Finding[] = [];
  for (const { id } of playedGames) {
    const isArchived = async () => (await loadGame(table, id))?.archived;
    while (!(await isArchived()) && Date.now() < giveUpAt) await sleep(200);
    if (!(await isArchived())) findings.push({ type: 'stuck', detail: `${id} is not archived.` });
  }
  return findings;
}

/** A player's list must have each of their games, and no game that a retry made by mistake. */
export async function checkList(player: Player, playedGames: PlayedGame[]): Promise<Finding[]> {
  const listed = new Set((await listGames(player.client)).map(({ id }) => id));
  const played = playedGames.filter(({ players }) => players.includes(player)).map(({ id }) => id);
  const missing = played.filter((id) => !listed.delete(id));
  return [
    ...missing.map((id) => `${id} is missing from the list of ${player.id}.`),
    ...[...listed].map((id) => `${id} is in the list of ${player.id}, who never had it.`),
  ].map((detail) => ({ type: 'list', detail }));
}

/** Call it once these games are archived. Their players must have no others. */
export async function checkRatings(database: Database, playedGames: PlayedGame[]) {
  const ids = playedGames.map(({ id }) => id);
  return (await ratingFaults(database, ids)).map((detail): Finding => ({ type: 'rating', detail }));
}
