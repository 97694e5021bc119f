import store from 'dynalite/db/index.js';
import { Level } from 'level';
import { LOCAL_TABLE_NAME } from '../local-client.ts';

// dynalite's keys in LevelDB. DynamoDB's API has no call that adds or removes an index row alone.
const DEFINITION = `table~${LOCAL_TABLE_NAME}`;
const ITEMS = `item-${LOCAL_TABLE_NAME}~`;
const INDEXES = `index-global~${LOCAL_TABLE_NAME}~`;
/** A prefix of our own, which dynalite never reads. */
const UNREADABLE = 'unreadable~';

const within = (prefix: string) => ({ gte: prefix, lt: `${prefix}\xff` });

/**
 * Makes the indexes list exactly what the items say. dynalite writes an item and its rows one after
 * another, so a killed process can leave a row missing or stale. That outlasts any later clean stop,
 * so this runs at every opening.
 *
 * Version 0.1.0 could copy a damaged value into a sound file, and dynalite fails on every scan that
 * meets one. Such a value is moved out of the table, and counted.
 */
export async function repairTable(path: string): Promise<{ unreadable: number }> {
  const db = new Level(path);
  await db.open();
  try {
    const definition = (await db.get(DEFINITION)) as string | undefined;
    if (definition === undefined) return { unreadable: 0 };
    const table = JSON.parse(definition) as { GlobalSecondaryIndexes: unknown[] };
    const changes = db.batch();
    const wanted = new Map<string, string>();
    let unreadable = 0;

    for await (const [key, value] of db.iterator(within(ITEMS))) {
      try {
        const item = JSON.parse(value) as object;
        const { puts } = store.getIndexActions(table.GlobalSecondaryIndexes, null, item, table);
        for (const row of puts) {
          wanted.set(`${INDEXES}${row.index}~${row.key}`, JSON.stringify(row.item));
        }
      } catch {
        changes.put(UNREADABLE + key, value).del(key);
        unreadable++;
      }
    }
    for await (const [key, row] of db.iterator(within(INDEXES))) {
      if (!wanted.has(key)) changes.del(key);
      else if (wanted.get(key) === row) wanted.delete(key);
    }
    for (const [key, row] of wanted) changes.put(key, row);
    await changes.write();
    return { unreadable };
  } finally {
    await db.close();
  }
}
