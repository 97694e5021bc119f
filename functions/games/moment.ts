import type { Moment } from '../../shared/engine/game.ts';
import type { Services } from '../services.ts';

/** Computers stop starting moves after this long. The client asks them to go on. */
const THINKING_MS = 1000;

export function momentOf({ now, random }: Services): Moment {
  const stopAt = performance.now() + THINKING_MS;
  return { now: now(), random, outOfTime: () => performance.now() > stopAt };
}
