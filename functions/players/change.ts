import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { derivedId, newId } from '../secrets.ts';
import type { Actor, Context } from '../context.ts';
import { playerSlot, type StoredPlayer } from '../store/players.ts';
import { update } from '../store/update.ts';
import { badToken } from './tokens.ts';

type Change = (player: StoredPlayer) => StoredPlayer;

/** Changes the player's own item, once for each key. A repeat gets `onRepeat` instead. */
export function changePlayer(
  { table }: Context,
  actor: Actor,
  change: Change,
  onRepeat: Change = (same) => same,
) {
  return update(table, playerSlot(actor.player.id), (player) => {
    if (!player || player.deleted) throw badToken();
    if (findReceipt(player.receipts, actor.write)) return onRepeat(player);
    return { ...change(player), receipts: withReceipt(player.receipts, receiptFor(actor.write)) };
  });
}

/** The id for something that this request creates: the same each time that its key is sent. */
export const idForNew = (thing: string, { player, write }: Actor) =>
  write.key === undefined ? newId() : derivedId(player.secret, `${thing} ${write.key}`);
