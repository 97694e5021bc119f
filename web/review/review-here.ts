import type { Game } from '../../shared/engine/game.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import { review, type ReviewedMove } from '../../shared/engine/review.ts';

const SLICE_MS = 30;

/** Reviews a game that no server has, in slices, so that the page keeps answering. */
export async function reviewHere(
  game: Game,
  onprogress: (moves: ReviewedMove[]) => void,
  signal: AbortSignal,
) {
  let moves: ReviewedMove[] = [];
  while (!signal.aborted) {
    const pauseAt = performance.now() + SLICE_MS;
    const reviewed = review(game, moves, () => performance.now() > pauseAt);
    if (reviewed instanceof Refusal) return;
    moves = reviewed.moves;
    onprogress(moves);
    if (reviewed.complete) return;
    await new Promise((resume) => setTimeout(resume));
  }
}
