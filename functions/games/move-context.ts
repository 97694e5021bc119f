import type { MoveContext } from '../../shared/engine/core/game.ts';
import type { Services } from '../context.ts';

/** Computers stop starting moves after this long. The client asks them to go on. */
const THINKING_MS = 1000;

export function newMoveContext({ now, random }: Services): MoveContext {
  const stopAt = performance.now() + THINKING_MS;
  return { now: now(), random, outOfTime: () => performance.now() > stopAt };
}
