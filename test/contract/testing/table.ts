import { digestOf } from '../../../cli/admin/backup/format.ts';
import { keyOf, RawTable } from '../../../cli/admin/raw-table.ts';
import { nameOf } from '../../../cli/admin/restore/contents.ts';

export async function collect(things) {
  const all = [];
  for await (const thing of things) all.push(thing);
  return all;
}

export const itemsIn = (database) => collect(new RawTable(database).scan());

/** Notes what the table holds, to tell later what has changed, or to undo that. */
export async function markTable(database) {
  const raw = new RawTable(database);
  const read = async () =>
    new Map((await itemsIn(database)).map((item) => [nameOf(keyOf(item)), item]));
  const marked = await read();

  async function changes() {
    const now = await read();
    return [...new Set([...marked.keys(), ...now.keys()])]
      .filter((name) => digestOf(marked.get(name) ?? {}) !== digestOf(now.get(name) ?? {}))
      .map((name) => keyOf(marked.get(name) ?? now.get(name)));
  }

  async function undo() {
    const changed = await changes();
    for (const key of changed) {
      await raw.delete(key);
      if (marked.has(nameOf(key))) await raw.putIfAbsent(marked.get(nameOf(key)));
    }
    return changed;
  }

  return { changes, undo };
}
