import { quote } from '../../shared/engine/refusal.ts';
import { declineChallengesFrom } from '../games/challenges.ts';
import type { PlayerCall } from '../http/call.ts';
import { problem } from '../problem.ts';
import { isId } from '../secrets.ts';
import { noteMention } from '../store/mentions.ts';
import { newOpponent, opponentSlot, type StoredOpponent } from '../store/opponents.ts';
import { loadPlayer, personOf } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { load, update } from '../store/update.ts';
import { findReceipt } from '../receipts.ts';
import { changePlayer } from './change.ts';
import { copyToOpponents } from './profile-copies.ts';
import { recheck } from './spread.ts';

export async function setBlocked(call: PlayerCall, id: string, blocked: boolean): Promise<void> {
  // A late repeat of a block must not undo the unblocking that came after it.
  if (findReceipt(call.player.receipts, call.write)) return;
  await (blocked ? block(call, id) : unblock(call, id));
  await changePlayer(call, (same) => same);
}

async function block(call: PlayerCall, id: string): Promise<void> {
  const { table, player } = call;
  const other = personOf(await requireOtherPlayer(call, id));
  await noteMention(table, id, { blockerId: player.id });
  await update(table, opponentSlot(player.id, id), (known) =>
    known?.blocked ? known : { ...(known ?? newOpponent(other)), blocked: true },
  );
  await recheck(call, other, (latest) => copyToOpponents(call, latest, player.id));
  await declineChallengesFrom(call, id);
}

/** Whoever is on the list can be taken off it, even if they have been deleted since. */
async function unblock(call: PlayerCall, id: string): Promise<void> {
  const known =
    isId(id) &&
    (await update(call.table, opponentSlot(call.player.id, id), (known) =>
      known?.blocked ? { ...known, blocked: false } : known,
    ));
  if (!known) await requireOtherPlayer(call, id);
}

async function requireOtherPlayer({ table, player }: PlayerCall, id: string) {
  const other = id === player.id ? undefined : await loadPlayer(table, id);
  if (!other) throw problem('no-such-player', `There is no other player with the id ${quote(id)}.`);
  return other;
}

export async function requireNotBlocked(
  { table, player }: PlayerCall,
  by: { id: string; name: string },
) {
  if (!(await load(table, opponentSlot(by.id, player.id)))?.blocked) return;
  throw problem('blocked', `${quote(by.name)} is not taking games from you.`);
}

/** Those among `ids` whom the player has blocked. */
export async function blockedAmong(table: Table, playerId: string, ids: string[]) {
  const others = [...new Set(ids)].filter((id) => id !== playerId);
  const items = await table.getMany(others.map((id) => opponentSlot(playerId, id).key));
  const known = items.map(({ data }) => data as StoredOpponent);
  return known.filter(({ blocked }) => blocked).map(({ id }) => id);
}
