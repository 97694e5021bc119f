import { noteHeartbeat } from '../../../functions/jobs/heartbeat.ts';
import { update } from '../../../functions/store/update.ts';
import { uptimeSlot, withBeat } from '../../../functions/store/uptime.ts';
import { CliError } from '../../errors.ts';
import { digestOf } from '../backup/format.ts';
import { readBackup } from '../backup/read.ts';
import { keyOf, type RawItem } from '../raw-table.ts';
import { retryWhileBusy } from '../failed-calls.ts';
import type { Job } from '../target.ts';
import { isCopied, markerSlot, nameOf, roundOf, ROUNDS, type Contents } from './contents.ts';
import type { TableContents } from './inspect-table.ts';

const AT_ONCE = 16;

/** Deletes all that is newer than the backup. */
export async function dropNewer(
  { raw, progress }: Job,
  found: TableContents,
): Promise<TableContents> {
  // If this is stopped halfway, it must not look like a restore that only has to be finished.
  await raw.delete(markerSlot.key);
  const { newer } = found;
  await eachOf(progress('Deleting items', newer, newer.length), (key) => raw.delete(key));
  return { ...found, newer: [] };
}

/** Writes the items that the table lacks. Whatever players have changed is kept, and counted. */
export async function writeMissing(job: Job, backup: Contents, found: TableContents) {
  const { raw, server, signal, progress } = job;
  const newer = new Set(found.newer.map(nameOf));
  const outdated = new Set(found.outdated.map(nameOf));
  const missing = new Set(
    [...backup.digests.keys()].filter((name) => !found.same.has(name) && !newer.has(name)),
  );
  const result = { written: 0, kept: newer.size };

  async function write(item: RawItem) {
    const key = keyOf(item);
    if (outdated.has(nameOf(key))) await raw.delete(key);
    // The key can be taken by this very write, if its first answer was lost.
    const isThere =
      (await raw.putIfAbsent(item)) || digestOf((await raw.get(key)) ?? {}) === digestOf(item);
    result[isThere ? 'written' : 'kept']++;
  }

  const mark = () => update(server.table, markerSlot, () => ({ backupId: backup.id }));
  await retryWhileBusy(mark, signal);
  // The heartbeat goes back before any game does, so that none times out.
  await putHeartbeatBack(job, backup);
  const rounds = itemsByRound(backup, missing);
  await eachOf(progress('Restoring items', rounds, missing.size), write, roundOf);
  // It goes back again, since a worker may have made up the outage before all games were there.
  await putHeartbeatBack(job, backup);
  await retryWhileBusy(() => noteHeartbeat(server), signal);
  await raw.delete(markerSlot.key);
  return result;
}

/** The time since the backup's last beat becomes an outage, whatever a worker has noted since. */
function putHeartbeatBack({ server, signal }: Job, { uptime }: Contents) {
  const put = () => update(server.table, uptimeSlot, () => withBeat(uptime, server.now()));
  return retryWhileBusy(put, signal);
}

async function* itemsByRound({ file, id, digests }: Contents, wanted: Set<string>) {
  const changed = new CliError('refused', 'bad-backup', `${file} changed while it was restored.`);
  const requireSameFile = (about: { id: string }) => {
    if (about.id !== id) throw changed;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for await (const item of readBackup(file, requireSameFile)) {
      const key = keyOf(item);
      if (isCopied(key) && digests.get(nameOf(key)) !== digestOf(item)) throw changed;
      if (roundOf(item) === round && wanted.has(nameOf(key))) yield item;
    }
  }
}

/** Several at once, but never from two groups. None is still running when this returns or throws. */
async function eachOf<T>(
  things: AsyncIterable<T>,
  act: (thing: T) => Promise<void>,
  groupOf: (thing: T) => number = () => 0,
): Promise<void> {
  const batch: T[] = [];
  const flush = async () => {
    for (const outcome of await Promise.allSettled(batch.splice(0).map(act))) {
      if (outcome.status === 'rejected') throw outcome.reason;
    }
  };
  for await (const thing of things) {
    if (batch.some((other) => groupOf(other) !== groupOf(thing))) await flush();
    if (batch.push(thing) === AT_ONCE) await flush();
  }
  await flush();
}
