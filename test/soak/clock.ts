import { readFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Table } from '../../functions/store/table.ts';
import { update } from '../../functions/store/update.ts';
import { uptimeSlot, withBeat } from '../../functions/store/uptime.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';

export const readClock = (file: string) => Number(readFileSync(file, 'utf8'));

/**
 * The time of all the servers, which stands still until `wait` moves it. So a deadline passes at a
 * known step, however slow the faults make a request. A file holds it, since servers come and go.
 */
export async function startClock(folder: string, table: Table) {
  const file = join(folder, 'clock');
  let time = Date.now();

  async function wait(ms: number) {
    time += ms;
    await writeFile(`${file}.next`, String(time));
    await rename(`${file}.next`, file);
    // Write the heartbeat that the worker would have, or two waits would add up to an outage.
    await update(table, uptimeSlot, (last) => withBeat(last, time));
  }

  await wait(0);
  return { file, now: () => time, wait, longestWait: 2.5 * MINUTE };
}
