import { stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../../functions/context.ts';
import { HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';
import { isPlayer, RawTable } from '../../admin/raw-table.ts';
import { markerSlot } from '../../admin/restore/contents.ts';
import { messageOf } from '../../errors.ts';
import { StartError } from '../start-error.ts';
import { addBackup } from './backups.ts';
import { ifMissing, namesIn, pathsIn } from './files.ts';
import type { HeldDataFolder } from './folder.ts';
import { diskFailure } from './refusals.ts';

const CHECKPOINT_EVERY_MS = 5000;
/** About how much larger a backup is than the compressed files that it is made from, at most. */
const BACKUP_GROWTH = 5;

export interface MaintenanceOptions {
  warn?: (sentence: string) => void;
  /** The folder was damaged, or its disk failed, while the server ran. */
  onFailure?: (failure: StartError) => void;
  backupEveryMs?: number;
}

/** Makes checkpoints and backups. Calling the returned function makes a last backup, and stops. */
export function startMaintenance(
  folder: HeldDataFolder,
  { database, now }: Services,
  url: string,
  { warn = console.error, onFailure, backupEveryMs = HOUR }: MaintenanceOptions,
): () => Promise<void> {
  const stopping = new AbortController();

  /** Each step says how long to wait before the next. */
  async function repeat(step: () => Promise<number>) {
    const { signal } = stopping;
    try {
      while (!signal.aborted) await sleep(await step(), undefined, { signal });
    } catch (error) {
      if (signal.aborted) return;
      const failure = error instanceof StartError ? error : diskFailure(folder.path, error);
      if (!failure) throw error;
      if (onFailure) onFailure(failure);
      else warn(failure.message);
    }
  }

  async function backUp(signal?: AbortSignal): Promise<number> {
    const raw = new RawTable(database, signal);
    try {
      // Neither a half-restored table nor an empty one may push good backups out.
      if (await raw.get(markerSlot.key)) {
        warn(
          'A restore to this server has not been finished, so it makes no backups. Run the restore again.',
        );
        return backupEveryMs;
      }
      // The first player of a new server should not wait an hour for a backup.
      if (!(await hasPlayers(raw))) return Math.min(MINUTE, backupEveryMs);
      await folder.check();
      if (!(await hasRoomForBackup(folder.path))) throw new Error('the disk is nearly full');
      await addBackup(folder.path, raw, url, now());
    } catch (error) {
      if (signal?.aborted || error instanceof StartError) throw error;
      const reason = messageOf(error).replace(/\.$/, '');
      warn(`No backup was made (${reason}). The earlier ones are kept.`);
    }
    return backupEveryMs;
  }

  const running = Promise.all([
    repeat(() => folder.checkpoint().then(() => CHECKPOINT_EVERY_MS)),
    repeat(() => backUp(stopping.signal)),
  ]);
  return async () => {
    stopping.abort();
    await running;
    await backUp();
  };
}

async function hasPlayers(raw: RawTable): Promise<boolean> {
  for await (const item of raw.scan()) if (isPlayer(item)) return true;
  return false;
}

/** A backup that filled the disk would stop the server. */
async function hasRoomForBackup(folder: string): Promise<boolean> {
  const { table } = pathsIn(folder);
  let bytes = 0;
  for (const name of await namesIn(table)) {
    bytes += (await stat(join(table, name)).catch(ifMissing))?.size ?? 0;
  }
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize > bytes * BACKUP_GROWTH;
}
