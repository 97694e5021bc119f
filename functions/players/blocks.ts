import { quote } from '../../shared/engine/refusal.ts';
import { declineChallengesFrom } from '../games/challenges.ts';
import type { PlayerCall } from '../http/call.ts';
import { problem } from '../problem.ts';
import { isId } from '../secrets.ts';
import { newOpponent, opponentSlot, type StoredOpponent } from '../store/opponents.ts';
import { loadPlayer } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { load, update } from '../store/update.ts';
import { findReceipt } from '../receipts.ts';
import { changePlayer } from './change.ts';

export async function setBlocked(call: PlayerCall, id: string, blocked: boolean): Promise<void> {
  const { table, player } = call;
  // A late repeat of a block must not undo the unblocking that came after it.
  if (findReceipt(player.receipts, call.write)) return;
  const other = isId(id) && id !== player.id ? await loadPlayer(table, id) : undefined;
  if (!other) throw problem('no-such-player', `There is no other player with the id ${quote(id)}.`);
  await update(table, opponentSlot(player.id, id), (known) =>
    (known?.blocked ?? false) === blocked ? known : { ...(known ?? newOpponent(other)), blocked },
  );
  if (blocked) await declineChallengesFrom(call, id);
  await changePlayer(call, (same) => same);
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
