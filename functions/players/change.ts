import type { PlayerCall } from '../http/call.ts';
import { badToken } from '../http/caller.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { derivedId, newId } from '../secrets.ts';
import { playerSlot, type StoredPlayer } from '../store/players.ts';
import { update } from '../store/update.ts';

type Change = (player: StoredPlayer) => StoredPlayer;

/** Changes the caller's own item, once for each key. A repeat gets `onRepeat` instead. */
export function changePlayer(call: PlayerCall, change: Change, onRepeat: Change = (same) => same) {
  return update(call.table, playerSlot(call.player.id), (player) => {
    if (!player || player.deleted) throw badToken();
    if (findReceipt(player.receipts, call.write)) return onRepeat(player);
    return { ...change(player), receipts: withReceipt(player.receipts, receiptFor(call.write)) };
  });
}

/** The id for something that this request creates: the same each time that its key is sent. */
export const idForNew = (thing: string, { player, write }: PlayerCall) =>
  write.key === undefined ? newId() : derivedId(player.secret, `${thing} ${write.key}`);
