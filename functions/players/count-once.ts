import type { GameSummary } from '../../shared/api/game.ts';
import { isUnplayed, type Game } from '../../shared/engine/core/game.ts';
import { linkedGameIds } from '../store/game-links.ts';
import type { Table } from '../store/table.ts';

/** A sum over a player's games, such as their record against someone. */
interface Sum {
  /** Counted games that may still be linked. */
  counted: string[];
  /** The latest voided games, none of which is in the sum. */
  voided?: string[];
}

/** A voiding is repeated only until its game is archived, so older ones need no remembering. */
const MOST_VOIDED = 200;

export const hasResult = (game: Game | GameSummary) =>
  game.status === 'finished' &&
  !game.practice &&
  !('log' in game ? isUnplayed(game) : game.unplayed);

export const counts = (game: Game) => hasResult(game) && !game.voidedBy;

export const isSettledIn = ({ counted, voided }: Sum, gameId: string) =>
  counted.includes(gameId) || !!voided?.includes(gameId);

/**
 * The sum with the game in it once, or not at all if the game is voided. `add` adds the game to it
 * `times` times. Call this inside the sum's `update`, and before the game is unlinked.
 */
export async function countOnce<S extends Sum>(
  table: Table,
  playerId: string,
  game: Game,
  sum: S,
  add: (sum: S, times: 1 | -1) => S,
): Promise<S> {
  const { id } = game;
  if (game.voidedBy ? sum.voided?.includes(id) : isSettledIn(sum, id)) return sum;
  // A game is unlinked only after it is counted, so only linked games need remembering.
  const linked = await linkedGameIds(table, playerId);
  const isIn = sum.counted.includes(id) || !linked.includes(id);
  if (game.voidedBy) {
    const voided = [...(sum.voided ?? []), id].slice(-MOST_VOIDED);
    return { ...(isIn ? add(sum, -1) : sum), voided };
  }
  const counted = [...sum.counted.filter((other) => linked.includes(other)), id];
  return isIn ? sum : { ...add(sum, 1), counted };
}
