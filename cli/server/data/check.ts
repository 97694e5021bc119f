import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCheckpoint } from './checkpoint.ts';
import { ifMissing, namesIn, numberIn, pathsIn } from './files.ts';
import { cutShort, Damage, missing } from './leveldb/bytes.ts';
import { readLog } from './leveldb/log.ts';
import { readManifest } from './leveldb/manifest.ts';
import { checkTable } from './leveldb/table.ts';

// LevelDB does not report damage. It takes a folder without CURRENT for a new one and deletes the
// rest, skips the damaged part of a log, and ignores the tables' checksums. So this reads its
// files.

/** The first fault in the table's files, as a sentence, or null. It writes nothing. */
export async function findDamage(folder: string): Promise<string | null> {
  // A running server may replace a file in the meantime, so a fault counts once it is seen twice.
  for (let lastSeen = ''; ;) {
    try {
      await checkFolder(folder);
      return null;
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      if (error.message === lastSeen) return lastSeen;
      lastSeen = error.message;
    }
  }
}

/** What CURRENT should name, if a fault in that one file is all the damage. */
export async function findWholeManifest(folder: string): Promise<string | undefined> {
  const manifests = (await namesIn(pathsIn(folder).table)).filter((name) => MANIFEST.test(name));
  // With two manifests, only CURRENT could tell which is in use.
  if (manifests.length !== 1) return undefined;
  try {
    await checkFolder(folder, manifests[0]);
    return manifests[0];
  } catch (error) {
    if (error instanceof Damage) return undefined;
    throw error;
  }
}

/** Whether a table was ever finished here, even if nothing is left of it. */
export async function hasHeldData(folder: string): Promise<boolean> {
  const { url, address, backups, lock, table } = pathsIn(folder);
  if ([url, address, backups].some((path) => existsSync(path))) return true;
  const checkpoint = await readCheckpoint(folder);
  if (checkpoint) return checkpoint.state !== 'new';
  return existsSync(lock) || (await namesIn(table)).length > 0;
}

const MANIFEST = /^MANIFEST-\d+$/;

const fileName = (number: number, type: string) => `${String(number).padStart(6, '0')}.${type}`;
const shown = (name: string) => `table/${name}`;

async function checkFolder(folder: string, assumedManifest?: string): Promise<void> {
  if (!(await hasHeldData(folder))) return;
  const { table, address } = pathsIn(folder);
  const checkpoint = await readCheckpoint(folder);
  const sizes = checkpoint?.sizes ?? {};
  // Every version removes its address when it stops in good order.
  const wasLeftOpen = checkpoint?.state === 'open' || existsSync(address);

  async function read(name: string): Promise<Buffer> {
    const bytes = await readFile(join(table, name)).catch(ifMissing);
    if (!bytes) throw missing(shown(name));
    return bytes;
  }

  async function recordsOf(name: string): Promise<Buffer[]> {
    const bytes = await read(name);
    const { records, wholeBytes, writtenBytes } = readLog(shown(name), bytes);
    // Only a process that did not stop in good order leaves a record unfinished.
    const isCut = wasLeftOpen
      ? writtenBytes < (sizes[name] ?? 0)
      : wholeBytes < (sizes[name] ?? bytes.length);
    if (isCut) throw cutShort(shown(name));
    return records;
  }

  if (!existsSync(table)) throw missing(shown(''));
  if ((await namesIn(table)).length === 0) throw new Damage('table/ is empty.');
  const manifestName =
    assumedManifest ?? /^(MANIFEST-\d+)\n$/.exec(String(await read('CURRENT')))?.[1];
  if (!manifestName) throw new Damage('table/CURRENT does not name a MANIFEST file.');
  const { logNumber, tables } = readManifest(shown(manifestName), await recordsOf(manifestName));
  if (!logNumber) throw cutShort(shown(manifestName));
  const isLater = (name: string) => name.startsWith('M') && numberIn(name) > numberIn(manifestName);
  if (Object.keys(sizes).some(isLater)) {
    throw new Damage('table/ is older than the one that was last used here.');
  }

  for (const [number, size] of tables) {
    const name = fileName(number, 'ldb');
    const bytes = await read(name);
    if (bytes.length < size) throw cutShort(shown(name));
    checkTable(shown(name), bytes.subarray(0, size));
  }

  const logs = [fileName(logNumber, 'log'), ...Object.keys(sizes), ...(await namesIn(table))];
  let records = 0;
  for (const name of new Set(logs)) {
    if (/^\d+\.log$/.test(name) && numberIn(name) >= logNumber) {
      records += (await recordsOf(name)).length;
    }
  }
  if (records + tables.size === 0) throw cutShort(shown(fileName(logNumber, 'log')));
}
