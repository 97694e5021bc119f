import { open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '../start-error.ts';

/** What a data folder holds. docs/local-server.md says what each is for. */
export const pathsIn = (folder: string) => ({
  table: join(folder, 'table'),
  backups: join(folder, 'backups'),
  checkpoint: join(folder, 'checkpoint.json'),
  lock: join(folder, 'lock'),
  address: join(folder, 'database.json'),
  url: join(folder, 'url.txt'),
});

/** LevelDB numbers its files in the order in which it makes them. */
export const numberIn = (name: string) => Number(/\d+/.exec(name)?.[0]);

/** For `catch`. Other failures pass, since a file that cannot be read is not a missing one. */
export function ifMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

export const namesIn = async (folder: string) => (await readdir(folder).catch(ifMissing)) ?? [];

/** Undefined if the file is missing or is no JSON. */
export async function readJson(path: string): Promise<unknown> {
  const text = await readFile(path, 'utf8').catch(ifMissing);
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Leaves the old text or the new one, however it is interrupted. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.partial`;
  try {
    const file = await open(draft, 'w', 0o600);
    await file
      .writeFile(text)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
