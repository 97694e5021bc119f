import { join } from 'node:path';
import { Level } from 'level';
import { expect, test } from 'vitest';
import { dueAttributes, listDue } from '../../../functions/store/due.ts';
import { aFolder } from './testing/folders.ts';

const LATER = Date.parse('2100-01-01');
const aDueThing = (id, time) => ({ pk: `thing#${id}`, sk: 'thing', ...dueAttributes(id, time) });

/** Works on the folder's LevelDB as version 0.1.0 might have, and stops in good order. */
async function underneath(folder, act) {
  const db = new Level(join(folder.path, 'table'));
  const entries = await db.iterator().all();
  await act(db, (prefix) => entries.filter(([key]) => key.startsWith(prefix)));
  await db.close();
  folder.makeOld();
}

test('missing index rows are added, and stale ones removed', async () => {
  const folder = aFolder();
  let staleRows;
  await folder.serve((_, table) => table.put(aDueThing('a', LATER - 1)));
  await underneath(folder, (_, entries) => (staleRows = entries('index-')));
  const due = await folder.serve(async (_, table) => {
    for (const id of ['a', 'b', 'c']) await table.put(aDueThing(id, LATER));
    return listDue(table, LATER);
  });
  expect([staleRows.length, due.length]).toEqual([1, 3]);

  await underneath(folder, async (db, entries) => {
    for (const [key] of entries('index-').slice(1)) await db.del(key);
    for (const [key, row] of staleRows) await db.put(key, row);
  });
  expect(await folder.serve((_, table) => listDue(table, LATER))).toEqual(due);
});

test('a value that the database cannot decode is set aside with a word, and spoils no scan', async () => {
  const folder = aFolder();
  await folder.serve(async (server, table) => {
    await server.signUp('Ann');
    await table.put(aDueThing('a', LATER));
  });
  await underneath(folder, (db, entries) => {
    const [key, value] = entries('item-').find(([, value]) => value.includes('thing#a'));
    return db.put(key, value.slice(1));
  });
  const { stdout, stderr } = await folder.host.lawns('admin players');
  expect(stdout).toContain('Ann');
  expect(stderr).toContain('Took 1 item that could not be read out of the table.');
  await underneath(folder, (_, entries) => expect(entries('unreadable~')).toHaveLength(1));
});
