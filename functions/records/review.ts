import type { GameReview } from '../../shared/api/routes/records.ts';
import {
  REVIEW_VERSION,
  reviewedMoves,
  reviewOf,
  type Review,
  type ReviewedMove,
} from '../../shared/engine/analysis/review.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { message } from '../../shared/messages/message.ts';
import { readGame } from '../games/access.ts';
import { orThrow, problem } from '../problem.ts';
import type { Context, Reader } from '../context.ts';
import { compress, decompress } from '../store/item.ts';
import { gameKey } from '../store/games.ts';
import { countAgainst } from '../store/rate-limit.ts';
import { load, update, type Slot } from '../store/update.ts';
import { letOthersThrough, REVIEW_BUDGET_MS, REVIEWS } from './advice-limits.ts';

const NOT_BEGUN: Review = { moves: [], complete: false };

/** Stored in an item of its own, so that reading a game never pays for its review. */
const reviewSlot = (id: string): Slot<Review> => ({
  key: { ...gameKey(id), sk: 'review' },
  read: ({ packed, reviewVersion = 1 }) =>
    reviewVersion === REVIEW_VERSION ? (decompress(packed as Uint8Array) as Review) : NOT_BEGUN,
  write: (value) => ({ packed: compress(value), reviewVersion: REVIEW_VERSION }),
});

/**
 * Each request adds what it has time for, and counts against the rate limit of `caller`, a player or
 * an address. Once the review is complete, nothing is written.
 */
export async function giveReview(context: Context, reader: Reader, id: string, caller: string) {
  const { game } = await readGame(context, reader, id);
  if (!isOver(game)) throw problem('game-not-over', message('records.review.tooEarly'));
  const slot = reviewSlot(game.id);
  const begun = (await load(context.table, slot)) ?? NOT_BEGUN;
  if (begun.complete) return begun as GameReview;

  const longer = await carryOn(context, caller, game, begun.moves);
  // Another request may have got further meanwhile.
  const kept = await update(context.table, slot, (old) =>
    old && (old.complete || old.moves.length > longer.moves.length) ? old : longer,
  );
  return kept as GameReview;
}

async function carryOn(
  context: Context,
  caller: string,
  game: Game,
  begun: ReviewedMove[],
): Promise<Review> {
  const remaining = orThrow(reviewedMoves(game, begun.length));
  await countAgainst(context, REVIEWS, caller);
  const moves = [...begun];
  const started = performance.now();
  let waited = 0;
  for (const move of remaining) {
    moves.push(move);
    const paused = performance.now();
    const taken = paused - started;
    if (taken - waited > REVIEW_BUDGET_MS.working || taken > REVIEW_BUDGET_MS.inAll) break;
    await letOthersThrough();
    waited += performance.now() - paused;
  }
  return reviewOf(game, moves);
}
