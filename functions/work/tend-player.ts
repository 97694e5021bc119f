import { spreadOver } from '../players/spread.ts';
import type { Context } from '../services.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';
import { playerPartition, playerSlot } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { load, update } from '../store/update.ts';

/** A longer history is done over several runs. */
const HISTORY_PAGES_A_RUN = 10;

/** Spreads a new name, a holiday or a deletion over a player's games. */
export async function tendPlayer(context: Context, id: string): Promise<void> {
  const { table } = context;
  const player = await load(table, playerSlot(id));
  if (!player?.spreading) return;
  const { spreading } = player;

  let { cursor } = spreading;
  // Unfinished games first: one that ends meanwhile is then found in the history.
  if (cursor === undefined) await spreadOver(context, player, await linkedGameIds(table, id));
  for (let page = 0; spreading.toHistory && page < HISTORY_PAGES_A_RUN; page++) {
    const history = await readHistory(table, id, cursor);
    await spreadOver(
      context,
      player,
      history.games.map((game) => game.id),
    );
    cursor = history.cursor ?? undefined;
    if (cursor === undefined) break;
  }

  if (player.deleted && cursor === undefined) return erasePlayer(table, id);
  await update(table, playerSlot(id), (latest) =>
    latest?.spreading?.id === spreading.id
      ? { ...latest, spreading: cursor === undefined ? undefined : { ...spreading, cursor } }
      : latest,
  );
}

async function erasePlayer(table: Table, id: string): Promise<void> {
  const { key } = playerSlot(id);
  for (const { pk, sk } of await table.query(playerPartition(id), '')) {
    if (sk !== key.sk) await table.delete({ pk, sk });
  }
  // Last, since it is what keeps this work due.
  await table.delete(key);
}
