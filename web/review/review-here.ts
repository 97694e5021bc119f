import type { Game } from '../../shared/engine/game.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import { reviewInTurn, type ReviewedMove } from '../../shared/engine/review.ts';

const SLICE_MS = 30;

/** Reviews a game that no server has, in slices, so that the page keeps answering. */
export async function reviewHere(
  game: Game,
  onprogress: (moves: ReviewedMove[]) => void,
  signal: AbortSignal,
) {
  const inTurn = reviewInTurn(game);
  if (inTurn instanceof Refusal) return;
  const moves: ReviewedMove[] = [];
  let pauseAt = 0;
  for (const move of inTurn) {
    moves.push(move);
    if (performance.now() < pauseAt) continue;
    onprogress([...moves]);
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return;
    pauseAt = performance.now() + SLICE_MS;
  }
  onprogress(moves);
}
