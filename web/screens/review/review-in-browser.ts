import { review } from '../../../shared/engine/analysis/review.ts';
import { Refusal } from '../../../shared/engine/core/refusal.ts';
import type { Replay } from './replay.svelte.ts';

const SLICE_MS = 30;

/** Carries a review on in the browser, in slices, so that the page keeps answering. */
export async function reviewInBrowser(replay: Replay, signal: AbortSignal) {
  while (!signal.aborted) {
    const pauseAt = performance.now() + SLICE_MS;
    const reviewed = review(replay.whole, replay.reviewed, () => performance.now() > pauseAt);
    if (reviewed instanceof Refusal) return;
    replay.reviewed = reviewed.moves;
    if (reviewed.complete) return;
    await new Promise((resume) => setTimeout(resume));
  }
}
