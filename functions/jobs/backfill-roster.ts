import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../context.ts';
import { TURN_INDEX } from '../store/definition.ts';
import { backfillSlot } from '../store/hosts.ts';
import { unlessUnreadable } from '../store/item.ts';
import { playerSlot } from '../store/players.ts';
import { load, update } from '../store/update.ts';

/** DynamoDB also ends a page at 1 MB, so a run spends at most 128 read units on it. */
export const ITEMS_A_RUN = 1000;

/** Reads on through the table, and puts the players that version 0.1.0 stored in the roster. */
export async function backfillRoster(context: Context): Promise<void> {
  const { table } = context;
  const { tableName } = context.database;
  const begun = await load(table, backfillSlot);
  if (!begun || begun.dueAt === null) return;

  const after = begun.place?.tableName === tableName ? begun.place.after : undefined;
  const { keys, last } = await table.scanForUnindexed(TURN_INDEX, 'player', after, ITEMS_A_RUN);
  for (const { pk } of keys) {
    // Any write of a player adds their row.
    const slot = playerSlot(pk.slice(pk.indexOf('#') + 1));
    await unlessUnreadable(
      context,
      update(table, slot, (player) => player && { ...player }),
    );
  }

  const { id } = begun;
  await update(table, backfillSlot, (latest) => {
    // Another worker has got further, or the search has been begun again.
    if (!isDeepStrictEqual(latest, begun)) return latest;
    return last
      ? { id, dueAt: context.now(), place: { tableName, after: last } }
      : { id, dueAt: null };
  });
}
