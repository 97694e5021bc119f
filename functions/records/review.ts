import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { GameReview } from '../../shared/api/routes/records.ts';
import { isOver } from '../../shared/engine/position.ts';
import { review, type Review } from '../../shared/engine/review.ts';
import { readGame } from '../games/access.ts';
import type { Call } from '../http/call.ts';
import { orThrow, problem } from '../problem.ts';
import { gameKey } from '../store/games.ts';
import { update, type Slot } from '../store/update.ts';

/** Beside the game's item, so that reading a game never pays for its review. */
const reviewSlot = (id: string): Slot<Review> => ({
  key: { ...gameKey(id), sk: 'review' },
  read: ({ packed }) => JSON.parse(inflateRawSync(packed as Uint8Array).toString()) as Review,
  write: (value) => ({ packed: deflateRawSync(JSON.stringify(value)) }),
});

/** Written only if absent: of two first requests, both answer with the one that was stored. */
export async function giveReview(call: Call<'GET /games/{id}/review'>) {
  const { game } = await readGame(call, call.params.id);
  if (!isOver(game)) throw problem('game-not-over', 'A review comes when the game has ended.');
  const kept = await update(call.table, reviewSlot(game.id), (old) => old ?? orThrow(review(game)));
  return kept as GameReview;
}
