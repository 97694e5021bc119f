import type { Person } from '../../shared/engine/core/game.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import { declineChallengesFrom } from '../games/challenges.ts';
import { problem } from '../problem.ts';
import { findReceipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import type { Actor, Context } from '../context.ts';
import { noteMention } from '../store/mentions.ts';
import { hasBlocked, newOpponent, opponentSlot, type StoredOpponent } from '../store/opponents.ts';
import { loadPlayer, NAME_AFTER_DELETION, personOf } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { update } from '../store/update.ts';
import { changePlayer } from './change.ts';
import { copyToOpponents } from './profile-copies.ts';
import { recheck } from './recheck.ts';

const OLD_BLOCKS_AT_ONCE = 10;

export async function setBlocked(
  context: Context,
  actor: Actor,
  id: string,
  blocked: boolean,
): Promise<void> {
  // A late repeat of a block must not undo the unblocking that came after it.
  if (findReceipt(actor.player.receipts, actor.write)) return;
  await (blocked ? block : unblock)(context, actor.player.id, id);
  await changePlayer(context, actor, (same) => same);
}

async function block(context: Context, playerId: string, id: string): Promise<void> {
  const { table } = context;
  const other = personOf(await requireOtherPlayer(table, playerId, id));
  await noteMention(table, id, { blockerId: playerId });
  await update(table, opponentSlot(playerId, id), (known) =>
    known?.blocked
      ? known
      : { ...(known ?? newOpponent(other)), blocked: true, isMentioned: true as const },
  );
  await recheck(context, other, (latest) => copyToOpponents(context, latest, playerId));
  await declineChallengesFrom(context, playerId, id);
}

/**
 * Brings a few blocks made by version 0.1.0 up to date, since no rename or deletion finds them.
 * Returns whether there were any.
 */
export async function mendOldBlocks(context: Context, playerId: string, known: StoredOpponent[]) {
  const { table } = context;
  const old = known.filter(({ blocked, isMentioned }) => blocked && !isMentioned);
  for (const other of old.slice(0, OLD_BLOCKS_AT_ONCE)) {
    const copy = (latest: Person) => copyToOpponents(context, latest, playerId);
    // `recheck` erases the items of a missing player, who may only be waiting for a restore.
    if (await loadPlayer(table, other.id)) {
      await noteMention(table, other.id, { blockerId: playerId });
      await recheck(context, other, copy);
    } else {
      await copy({ id: other.id, name: NAME_AFTER_DELETION, deleted: true });
    }
    const slot = opponentSlot(playerId, other.id);
    await update(table, slot, (entry) => entry && { ...entry, isMentioned: true as const });
  }
  return old.length > 0;
}

/** Whoever is on the list can be taken off it, even if they have been deleted since. */
async function unblock({ table }: Context, playerId: string, id: string): Promise<void> {
  const known =
    isId(id) &&
    (await update(table, opponentSlot(playerId, id), (known) =>
      known?.blocked ? { ...known, blocked: false } : known,
    ));
  if (!known) await requireOtherPlayer(table, playerId, id);
}

async function requireOtherPlayer(table: Table, playerId: string, id: string) {
  const other = id === playerId ? undefined : await loadPlayer(table, id);
  if (!other)
    throw problem('no-such-player', message('problems.opponent.unknown', { id: quote(id) }));
  return other;
}

export async function requireNotBlocked(
  table: Table,
  playerId: string,
  by: { id: string; name: string },
) {
  if (!(await hasBlocked(table, by.id, playerId))) return;
  throw problem('blocked', message('problems.opponent.blocksYou', { name: quote(by.name) }));
}
