import { isAhead } from '../../shared/engine/clocks/time.ts';
import { message, type Message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { hashOf } from '../secrets.ts';
import type { Context } from '../context.ts';
import { TABLE } from './definition.ts';
import { plainSlot, update } from './update.ts';

export interface RateLimit {
  name: string;
  most: number;
  windowSeconds: number;
  /** The limit in words, for whoever meets it. */
  explanation: Message;
}

/** Counts `uses` by `who`, or refuses with 429 until the window ends. */
export async function countAgainst(
  context: Context,
  limit: RateLimit,
  who: string,
  uses = 1,
): Promise<void> {
  if (context.settings.limitsOff) return;
  const now = Math.floor(context.now() / 1000);
  const slot = plainSlot<{ uses: number; endsAt: number }>(
    { pk: `limit#${hashOf(who)}`, sk: limit.name },
    ({ endsAt }) => ({ [TABLE.ttlAttribute]: endsAt }),
  );
  await update(context.table, slot, (window) => {
    const fresh = { uses, endsAt: now + limit.windowSeconds };
    if (!window || window.endsAt <= now) return fresh;
    if (isAhead(window.endsAt * 1000, fresh.endsAt * 1000)) return fresh;
    if (window.uses < limit.most) return { ...window, uses: window.uses + uses };
    const seconds = window.endsAt - now;
    const [unit, count] =
      seconds > 90
        ? (['minutes', Math.ceil(seconds / 60)] as const)
        : (['seconds', seconds] as const);
    const why = message(`problems.wait.${unit}`, { limit: limit.explanation, count });
    throw problem('too-fast', why, seconds);
  });
}
