import type { GameReview } from '../../shared/api/routes/records.ts';
import { isOver } from '../../shared/engine/position.ts';
import { review, type Review } from '../../shared/engine/review.ts';
import { readGame } from '../games/access.ts';
import type { Call } from '../http/call.ts';
import { orThrow, problem } from '../problem.ts';
import { compress, decompress } from '../store/compress.ts';
import { gameKey } from '../store/games.ts';
import { update, type Slot } from '../store/update.ts';

/** Well within a request's time on AWS, and more than most games need. */
const WORKING_MS = 4000;

/** Beside the game's item, so that reading a game never pays for its review. */
const reviewSlot = (id: string): Slot<Review> => ({
  key: { ...gameKey(id), sk: 'review' },
  read: ({ packed }) => decompress(packed as Uint8Array) as Review,
  write: (value) => ({ packed: compress(value) }),
});

/** Each request adds what it has time for. Once the review is complete, nothing is written. */
export async function giveReview(call: Call<'GET /games/{id}/review'>) {
  const { game } = await readGame(call, call.params.id);
  if (!isOver(game)) throw problem('game-not-over', 'A review comes when the game has ended.');
  const stopAt = performance.now() + WORKING_MS;
  const kept = await update(call.table, reviewSlot(game.id), (old) =>
    old?.complete ? old : orThrow(review(game, old?.moves, () => performance.now() > stopAt)),
  );
  return kept as GameReview;
}
