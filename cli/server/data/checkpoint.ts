import { open } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { ifMissing, namesIn, numberIn, pathsIn, readJson, replaceFile } from './files.ts';

const schema = z.object({
  /** `new` until the table has been made. A killed process leaves `open`. */
  state: z.enum(['new', 'open', 'closed']),
  /** Of the files that grow: the manifest and the logs. */
  sizes: z.record(z.string(), z.number()),
});

/** What the table is known to have held. Without it, a log that was cut looks like a short one. */
export type Checkpoint = z.output<typeof schema>;

/** Undefined in a folder from version 0.1.0. */
export const readCheckpoint = async (folder: string) =>
  schema.safeParse(await readJson(pathsIn(folder).checkpoint)).data;

export const writeCheckpoint = (folder: string, checkpoint: Checkpoint) =>
  replaceFile(pathsIn(folder).checkpoint, JSON.stringify(checkpoint));

/** A log that has gone does not count if a later one has taken its place. */
export function hasShrunk(before: Checkpoint, { sizes }: Checkpoint): boolean {
  const isRetired = (name: string) =>
    name.endsWith('.log') && Object.keys(sizes).some((other) => numberIn(other) > numberIn(name));
  return Object.entries(before.sizes).some(([name, size]) =>
    sizes[name] === undefined ? !isRetired(name) : sizes[name] < size,
  );
}

/** Each file is flushed, so that a power cut cannot leave it shorter than this says. */
export async function flushedSizes(folder: string): Promise<Checkpoint['sizes']> {
  const { table } = pathsIn(folder);
  const sizes: Checkpoint['sizes'] = {};
  for (const name of await namesIn(table)) {
    if (!/^MANIFEST-\d+$|^\d+\.log$/.test(name)) continue;
    const file = await open(join(table, name), 'r+').catch(ifMissing);
    if (!file) continue;
    try {
      sizes[name] = (await file.stat()).size;
      await file.sync();
    } finally {
      await file.close();
    }
  }
  return sizes;
}
