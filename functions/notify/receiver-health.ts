import { DAY, isAhead, MINUTE } from '../../shared/engine/clocks/time.ts';
import type { Context } from '../context.ts';
import { receiversSlot, type StoredReceiver } from '../store/receivers.ts';
import { update } from '../store/update.ts';
import type { Outcome } from './attempt.ts';
import { chatFor, type QueuedNotice } from './notice.ts';

/** A receiver is dead once it has failed this often, for this long, with no success between. */
const DEAD_AFTER = { failures: 5, ms: DAY };

/** Failures this close together count as one, so a burst of them makes one write. */
const BURST_MS = MINUTE;

/** However long a pause a receiver asks for, it is tried again after this. */
const LONGEST_PAUSE_MS = DAY;

/** What is left of the pause that a receiver asked for. It holds for all notices to it. */
export function pauseLeft({ failure }: StoredReceiver, now: number): number {
  if (!failure?.pauseMs || isAhead(failure.lastAt, now)) return 0;
  return Math.max(failure.lastAt + failure.pauseMs - now, 0);
}

/** Returns the same receiver if the outcome changes nothing. */
export function afterOutcome(receiver: StoredReceiver, outcome: Outcome, now: number) {
  const { enabled } = receiver;
  const { result, detail, message } = outcome;
  if (result === 'delivered') return receiver.failure ? { ...receiver, failure: null } : receiver;
  const old = receiver.failure && !isAhead(receiver.failure.lastAt, now) ? receiver.failure : null;
  const isGone = result === 'gone';
  const isBurst = old && now - old.lastAt < BURST_MS;
  const left = pauseLeft(receiver, now);
  const pauseMs = Math.max(Math.min(outcome.pauseMs ?? 0, LONGEST_PAUSE_MS), left);
  if (isBurst && pauseMs === left && !(isGone && enabled)) return receiver;

  const count = (old?.count ?? 0) + (isBurst ? 0 : 1);
  const failure = {
    since: old?.since ?? now,
    lastAt: now,
    count,
    detail,
    message,
    ...(pauseMs > 0 && { pauseMs }),
  };
  const isDead = failure.count >= DEAD_AFTER.failures && now - failure.since >= DEAD_AFTER.ms;
  return { ...receiver, failure, enabled: enabled && !isGone && !isDead };
}

/** Stores what an outcome says about a receiver. A healthy one's success writes nothing. */
export async function noteOutcome(
  context: Context,
  notice: QueuedNotice,
  receiver: StoredReceiver,
  outcome: Outcome,
): Promise<void> {
  const { id, target } = receiver;
  if (outcome.result !== 'delivered') {
    const { result, detail, pauseMs } = outcome;
    context.log({ level: 'warn', receiver: id, type: target.type, result, detail, pauseMs });
  }
  if (afterOutcome(receiver, outcome, context.now()) === receiver) return;
  await update(context.table, receiversSlot(notice.playerId, chatFor(notice)), (stored) => {
    const old = stored?.receivers.find((other) => other.id === id);
    if (!stored || !old) return stored;
    const next = afterOutcome(old, outcome, context.now());
    if (next === old) return stored;
    return { ...stored, receivers: stored.receivers.with(stored.receivers.indexOf(old), next) };
  });
}
