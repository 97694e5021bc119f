import { noticesBesides, type NoticeType } from '../../shared/api/notice-types.ts';
import type { BodyOf } from '../../shared/api/routes/index.ts';
import type { Receiver } from '../../shared/api/routes/notices.ts';
import { RECEIVER_LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { newId } from '../secrets.ts';
import type { Actor, Context } from '../context.ts';
import { receiversSlot, type StoredReceiver, type Target } from '../store/receivers.ts';
import { update } from '../store/update.ts';

type Receivers = StoredReceiver[];

/** With `leagueId`, the change is to that league's chat and not to the player's own receivers. */
export type Owner = Actor & { leagueId?: string };

const NAMES: Record<Exclude<Receiver['type'], 'push'>, string> = {
  webhook: 'Webhook',
  discord: 'Discord',
  slack: 'Slack',
  ntfy: 'ntfy',
};

/** A browser's subscription is called `browserName`, unless the request names it. */
export async function addReceiver(
  context: Context,
  actor: Actor,
  request: BodyOf<'POST /me/receivers'>,
  browserName: string,
) {
  // Judging an address takes a library that a cold start should leave out.
  const { readTarget } = await import('./target.ts');
  const target = readTarget(request, context.settings);
  return saveReceiver(context, actor, target, request, browserName);
}

export async function saveReceiver(
  context: Context,
  owner: Owner,
  target: Target,
  request: { name?: string; notices?: NoticeType[] } = {},
  browserName = '',
) {
  const usualName = target.type === 'push' ? browserName : NAMES[target.type];
  const receivers = await changeReceivers(context, owner, (receivers) => {
    const old = receiverAt(receivers, target.url);
    // A league has one chat, so another address takes its place.
    const kept = owner.leagueId ? [] : receivers;
    const name = request.name ?? old?.name ?? usualName;
    const fresh = { name, target, enabled: true, failure: null, ...muting(request.notices) };
    if (!old) return withReceiver(kept, { ...fresh, id: newId(), createdAt: context.now() });
    // Whatever listens there goes on verifying with the secret that it has.
    const isSigned = old.target.type === 'webhook' && target.type === 'webhook';
    return withReceiverChanged(receivers, old.id, {
      ...fresh,
      target: isSigned ? old.target : target,
    });
  });
  const added = receiverOf(receivers, receiverAt(receivers, target.url)?.id);
  const secret = added.target.type === 'webhook' ? added.target.secret : undefined;
  return { ...presentReceiver(added), secret };
}

export async function changeReceiver(
  context: Context,
  owner: Owner,
  id: string,
  { notices, ...change }: BodyOf<'PATCH /me/receivers/{receiverId}'>,
) {
  const receivers = await changeReceivers(context, owner, (old) =>
    withReceiverChanged(old, id, { ...change, ...muting(notices) }),
  );
  return presentReceiver(receiverOf(receivers, id));
}

const muting = (notices?: NoticeType[]) => notices && { muted: noticesBesides(notices) };

export async function removeReceiver(context: Context, owner: Owner, id: string): Promise<void> {
  await changeReceivers(context, owner, (receivers) => {
    const removed = receiverOf(receivers, id);
    return receivers.filter((other) => other !== removed);
  });
}

/** Changes a player's receivers, once for each key. */
async function changeReceivers(
  { table }: Context,
  { player, write, leagueId }: Owner,
  change: (old: Receivers) => Receivers,
) {
  const { receivers } = await update(table, receiversSlot(player.id, leagueId), (stored) => {
    if (stored && findReceipt(stored.receipts, write)) return stored;
    return {
      receivers: change(stored?.receivers ?? []),
      receipts: withReceipt(stored?.receipts ?? [], receiptFor(write)),
    };
  });
  return receivers;
}

export function receiverOf(receivers: Receivers, id: string | undefined): StoredReceiver {
  const receiver = receivers.find((candidate) => candidate.id === id);
  if (receiver) return receiver;
  throw problem('no-such-receiver', message('problems.account.noSuchReceiver'));
}

const receiverAt = (receivers: Receivers, url: string) =>
  receivers.find(({ target }) => target.url === url);

function withReceiver(receivers: Receivers, added: StoredReceiver): Receivers {
  if (receivers.length < RECEIVER_LIMITS.receivers) return [...receivers, added];
  // Browsers drop their subscriptions unasked, and a dropped one never comes back.
  const lapsed = receivers.find(
    ({ target, enabled, failure }) => target.type === 'push' && !enabled && failure,
  );
  if (lapsed) return [...receivers.filter((other) => other !== lapsed), added];
  throw problem(
    'too-many-receivers',
    message('problems.account.tooManyReceivers', { most: RECEIVER_LIMITS.receivers }),
  );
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
  const { id, name, target, enabled, muted = [], failure, createdAt } = receiver;
  return {
    id,
    type: target.type,
    name,
    address: shortened(target.url),
    enabled,
    notices: noticesBesides(muted),
    failure: failure && {
      since: new Date(failure.since).toISOString(),
      detail: failure.detail,
      ...failure.message,
    },
    createdAt: new Date(createdAt).toISOString(),
  };
}

/** The end of a long path tells two webhooks apart. Of a short one it would give too much away. */
function shortened(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}/…${pathname.length > 32 ? pathname.slice(-4) : ''}`;
}
