import { createHash } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf } from '../../admin/backup/format.ts';
import { readBackup } from '../../admin/backup/read.ts';
import { saveTable, timeInName } from '../../admin/backup/save.ts';
import { keyOf, type RawTable } from '../../admin/raw-table.ts';
import { isCopied } from '../../admin/restore/contents.ts';
import { CliError } from '../../errors.ts';
import { namesIn, pathsIn } from './files.ts';

const LATEST_KEPT = 3;
/** The last backup of each of this many earlier days is kept too, for a loss that is noticed late. */
const DAYS_KEPT = 3;

/** The number gives the order, since a clock can be wrong. */
const NAME = /^lawns-(?<number>\d+)-(?<day>[\d-]{10})T\d+Z\.jsonl$/;

/** The server's own backups, the newest first. Other files in their folder are left alone. */
async function listBackups(folder: string) {
  const { backups } = pathsIn(folder);
  return (await namesIn(backups))
    .flatMap((name) => {
      const parts = NAME.exec(name)?.groups;
      if (!parts) return [];
      return { file: join(backups, name), number: Number(parts.number), day: parts.day };
    })
    .sort((a, b) => b.number - a.number);
}

/** Undefined unless the file is whole. Backups that differ only in their time have one `digest`. */
async function verify(file: string) {
  const hash = createHash('sha256');
  let createdAt = '';
  try {
    const items = readBackup(file, (about) => (createdAt = about.createdAt), Infinity);
    for await (const item of items) if (isCopied(keyOf(item))) hash.update(digestOf(item));
  } catch (error) {
    if (error instanceof CliError) return undefined;
    throw error;
  }
  return { file, createdAt, digest: hash.digest('hex') };
}

/** The newest one that is whole. */
export async function newestBackup(folder: string) {
  for (const { file } of await listBackups(folder)) {
    const backup = await verify(file);
    if (backup) return backup;
  }
  return undefined;
}

/** Saves the table and reads the file back. Only then are older backups deleted. */
export async function addBackup(folder: string, raw: RawTable, url: string, now: number) {
  const { backups } = pathsIn(folder);
  await mkdir(backups, { recursive: true, mode: 0o700 });
  for (const name of await namesIn(backups)) {
    const isDraft = name.endsWith('.partial') && NAME.test(name.replace(/\.\w+\.partial$/, ''));
    if (isDraft) await rm(join(backups, name));
  }

  const previous = await newestBackup(folder);
  const number = String(((await listBackups(folder))[0]?.number ?? 0) + 1).padStart(6, '0');
  const file = join(backups, `lawns-${number}-${timeInName(now)}.jsonl`);
  const { players, isHalfRestored } = await saveTable({ raw, url }, file);
  const saved = await verify(file);
  // A restore can begin, or the last player leave, while the file is written.
  if (!saved || isHalfRestored || players === 0) {
    await rm(file);
    if (!saved) throw new Error('the file did not read back as it was written');
    return;
  }
  // Otherwise a few restarts would leave only copies of one state.
  if (saved.digest === previous?.digest) await rm(previous.file);
  await deleteOldBackups(folder);
}

async function deleteOldBackups(folder: string): Promise<void> {
  const days = new Set<string | undefined>();
  let kept = 0;
  for (const { file, day } of await listBackups(folder)) {
    const hasPlace = kept < LATEST_KEPT || (kept < LATEST_KEPT + DAYS_KEPT && !days.has(day));
    if (!hasPlace) await rm(file);
    // A damaged one must not take a good one's place.
    else if (await verify(file)) {
      days.add(day);
      kept++;
    }
  }
}
