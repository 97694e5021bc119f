import { RECEIVER_LIMITS, type Receiver } from '../../shared/api/routes/notices.ts';
import type { PlayerCall } from '../http/call.ts';
import { problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { receiversSlot, type StoredReceiver } from '../store/receivers.ts';
import { update } from '../store/update.ts';

type Receivers = StoredReceiver[];

/** Changes the caller's receivers, once for each key. */
export async function changeReceivers(call: PlayerCall, change: (old: Receivers) => Receivers) {
  const { receivers } = await update(call.table, receiversSlot(call.player.id), (stored) => {
    if (stored && findReceipt(stored.receipts, call.write)) return stored;
    return {
      receivers: change(stored?.receivers ?? []),
      receipts: withReceipt(stored?.receipts ?? [], receiptFor(call.write)),
    };
  });
  return receivers;
}

export function receiverOf(receivers: Receivers, id: string | undefined): StoredReceiver {
  const receiver = receivers.find((candidate) => candidate.id === id);
  if (receiver) return receiver;
  throw problem('no-such-receiver', 'You have no such receiver. It may have been removed.');
}

export const receiverAt = (receivers: Receivers, url: string) =>
  receivers.find(({ target }) => target.url === url);

export function withReceiver(receivers: Receivers, added: StoredReceiver): Receivers {
  if (receivers.length < RECEIVER_LIMITS.receivers) return [...receivers, added];
  // Browsers drop their subscriptions unasked, and a dropped one never comes back.
  const lapsed = receivers.find(
    ({ target, enabled, failure }) => target.type === 'push' && !enabled && failure,
  );
  if (lapsed) return [...receivers.filter((other) => other !== lapsed), added];
  const detail = `You have ${RECEIVER_LIMITS.receivers} receivers, which is the limit. Remove one first.`;
  throw problem('too-many-receivers', detail);
}

export function withReceiverChanged(
  receivers: Receivers,
  id: string,
  change: Partial<StoredReceiver>,
): Receivers {
  const old = receiverOf(receivers, id);
  const freshStart = change.enabled && !old.enabled ? { failure: null } : {};
  return receivers.with(receivers.indexOf(old), { ...old, ...change, ...freshStart });
}

export function presentReceiver(receiver: StoredReceiver): Receiver {
  const { id, name, target, enabled, failure, createdAt } = receiver;
  return {
    id,
    type: target.type,
    name,
    address: shortened(target.url),
    enabled,
    failure: failure && { since: new Date(failure.since).toISOString(), detail: failure.detail },
    createdAt: new Date(createdAt).toISOString(),
  };
}

/** The end of a long path tells two webhooks apart. Of a short one it would give too much away. */
function shortened(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}/…${pathname.length > 32 ? pathname.slice(-4) : ''}`;
}
