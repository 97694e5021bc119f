import { randomFrom } from '../../../shared/engine/core/random.ts';

const words = new Uint32Array(1024);
let left = 0;

/** Unpredictable, since a layout is a secret. Drawn in batches, since one takes thousands. */
export const chance = randomFrom(() => {
  if (left === 0) left = crypto.getRandomValues(words).length;
  return words[--left] ?? 0;
});
