import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Level } from 'level';
import * as z from 'zod';
import { timeInName } from '../../admin/backup/save.ts';
import { counted } from '../../terminal/english.ts';
import type { DatabaseAddress } from '../local-client.ts';
import { errorCode } from '../start-error.ts';
import { findDamage, hasHeldData } from './check.ts';
import {
  flushedSizes,
  hasShrunk,
  readCheckpoint,
  writeCheckpoint,
  type Checkpoint,
} from './checkpoint.ts';
import { ifMissing, pathsIn, readJson, replaceFile } from './files.ts';
import { damagedFolder, HeldFolder } from './refusals.ts';
import { repairTable } from './repair.ts';

export interface FolderOptions {
  /** Asked if the table is damaged. Unless it throws, that table is set aside for an empty one. */
  confirmSetAside?: (damage: string) => Promise<void>;
  /** Tells the host of something that does not stop the work. */
  warn?: (sentence: string) => void;
}

export type HeldDataFolder = Awaited<ReturnType<typeof holdDataFolder>>;

/** Checks a data folder, takes it for this process, and makes its table ready for dynalite. */
export async function holdDataFolder(folder: string, options: FolderOptions = {}) {
  const { confirmSetAside, warn = console.error } = options;
  const paths = pathsIn(folder);
  // Before the lock, since taking that writes to the folder too.
  const damage = await findDamage(folder);
  if (damage && !confirmSetAside) throw await damagedFolder(folder, damage);
  if (damage) await confirmSetAside?.(damage);

  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Otherwise a failed first start would leave a lock, which would look like a lost table.
  const isNew = !(await hasHeldData(folder));
  if (isNew) await writeCheckpoint(folder, { state: 'new', sizes: {} });
  const lock = await takeLock(folder);

  let last: Checkpoint = { state: 'open', sizes: {} };
  try {
    // Check again, since another restore may have mended it while the question was open.
    if (damage && (await findDamage(folder))) {
      const place = await setTableAside(folder);
      if (place) warn(`The damaged files are now in ${place}.`);
    }
    last.sizes = (await readCheckpoint(folder))?.sizes ?? {};
    if (!isNew) await writeCheckpoint(folder, last);
    const { unreadable } = await repairTable(paths.table);
    if (unreadable > 0) {
      warn(`Took ${counted(unreadable, 'item')} that could not be read out of the table.`);
    }
  } catch (error) {
    await lock.close();
    throw error;
  }

  /** Throws if the files have been damaged since they were opened. */
  async function check() {
    const damage = await findDamage(folder);
    if (damage) throw await damagedFolder(folder, damage);
  }

  /** Notes how far the files have grown, and looks for damage if they have not. */
  async function checkpoint(state: Checkpoint['state'] = 'open') {
    const next = { state, sizes: await flushedSizes(folder) };
    if (hasShrunk(last, next) || !existsSync(join(paths.table, 'CURRENT'))) await check();
    if (!isDeepStrictEqual(next, last)) await writeCheckpoint(folder, next);
    last = next;
  }

  return {
    path: folder,
    check,
    checkpoint,
    /** Once the table is open. */
    async announce(address: DatabaseAddress) {
      last = { state: 'open', sizes: await flushedSizes(folder) };
      await writeCheckpoint(folder, last);
      await replaceFile(paths.address, JSON.stringify(address));
    },
    /** Once the table is closed. */
    release: async () => {
      try {
        await checkpoint('closed');
        await rm(paths.address, { force: true });
      } finally {
        await lock.close();
      }
    },
    /** After a failed start, which leaves the folder as a killed process would. */
    abandon: () => lock.close(),
  };
}

/**
 * A second dynalite on one folder starts and then crashes. This is the lock of an empty LevelDB,
 * which the system frees even after `kill -9`.
 */
async function takeLock(folder: string, isSecondTry = false): Promise<Level> {
  const path = pathsIn(folder).lock;
  const lock = new Level(path);
  try {
    await lock.open();
    return lock;
  } catch (error) {
    if (error instanceof Error && errorCode(error.cause) === 'LEVEL_LOCKED') {
      throw new HeldFolder(folder);
    }
    if (isSecondTry) throw error;
    // It holds no data, so a damaged one is simply begun again.
    await rm(join(path, 'CURRENT'), { force: true });
    return takeLock(folder, true);
  }
}

/** Returns where the table went, unless nothing was left of it. */
async function setTableAside(folder: string): Promise<string | undefined> {
  const { table, checkpoint } = pathsIn(folder);
  const place = existsSync(table) ? join(folder, `damaged-${timeInName()}`) : undefined;
  if (place) await rename(table, place);
  await rm(checkpoint, { force: true });
  return place;
}

const address = z.object({ endpoint: z.string(), accessKeyId: z.string() });

/** Undefined if no server has the folder. After `kill -9` it is stale, and nothing answers. */
export const announcedAddress = async (folder: string): Promise<DatabaseAddress | undefined> =>
  address.safeParse(await readJson(pathsIn(folder).address)).data;

/** It outlasts the server, so that `lawns admin` can make links while that is stopped. */
export const rememberUrl = (folder: string, url: string) => replaceFile(pathsIn(folder).url, url);

/** Where players last found the server. Undefined if it has never run on this folder. */
export async function lastUrl(folder: string): Promise<string | undefined> {
  const text = (await readFile(pathsIn(folder).url, 'utf8').catch(ifMissing))?.trim();
  return text && URL.canParse(text) ? text : undefined;
}
