import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import type { DatabaseAddress } from './local-client.ts';
import { errorCode, StartError } from './start-error.ts';

const addressFile = (folder: string) => join(folder, 'database.json');
const urlFile = (folder: string) => join(folder, 'url.txt');

/**
 * Holds a data folder for this process. A second dynalite on one folder starts and then crashes,
 * so this takes a lock first: LevelDB's, which the system frees even after `kill -9`.
 */
export async function holdDataFolder(folder: string) {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const lock = new Level(join(folder, 'lock'));
    await lock.open();
    return {
      tablePath: join(folder, 'table'),
      announce: (address: DatabaseAddress) =>
        writeFile(addressFile(folder), JSON.stringify(address), { mode: 0o600 }),
      async release() {
        await rm(addressFile(folder), { force: true });
        await lock.close();
      },
    };
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const problem =
      errorCode(cause) === 'LEVEL_LOCKED'
        ? 'is held by another server: stop that one, or'
        : `cannot be used (${errorCode(cause) ?? String(cause)}):`;
    throw new StartError(
      `The data folder ${folder} ${problem} choose another with --data or LAWNS_DATA.`,
    );
  }
}

/** Null if no server has the folder. After `kill -9` the address is stale, and nothing answers. */
export async function announcedAddress(folder: string): Promise<DatabaseAddress | null> {
  const text = await readFile(addressFile(folder), 'utf8').catch(() => null);
  return text === null ? null : (JSON.parse(text) as DatabaseAddress);
}

/** It outlasts the server, so that `lawns admin` can make links while that is stopped. */
export const rememberUrl = (folder: string, url: string) => writeFile(urlFile(folder), url);

/** Where players last found the server. Empty if it has never run on this folder. */
export const lastUrl = (folder: string) => readFile(urlFile(folder), 'utf8').catch(() => '');
