import { quote } from '../../shared/engine/refusal.ts';
import type { PlayerCall } from '../http/call.ts';
import { problem } from '../problem.ts';
import { isId } from '../secrets.ts';
import { loadOpponents, newOpponent, opponentSlot } from '../store/opponents.ts';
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
  await changePlayer(call, (same) => same);
}

export async function requireNotBlocked(
  { table, player }: PlayerCall,
  by: { id: string; name: string },
) {
  if (!(await load(table, opponentSlot(by.id, player.id)))?.blocked) return;
  throw problem('blocked', `${quote(by.name)} is not taking games from you.`);
}

export async function blockedBy(table: Table, playerId: string): Promise<string[]> {
  return (await loadOpponents(table, playerId))
    .filter(({ blocked }) => blocked)
    .map(({ id }) => id);
}
