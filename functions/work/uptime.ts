import type { Period } from '../../shared/engine/time.ts';
import { makeUpOutages } from '../games/settle.ts';
import { describeError } from '../log.ts';
import type { Context } from '../services.ts';
import { listDue } from '../store/due.ts';
import { uptimeSlot, withBeat } from '../store/uptime.ts';
import { update } from '../store/update.ts';

const AT_ONCE = 10;
const END_OF_TIME = Date.parse('9999-01-01');

/** Notes that the server is up. If it was not, every running clock gets the lost time back. */
export async function noteHeartbeat(context: Context): Promise<void> {
  const { table, now } = context;
  const { outages, madeUpUntil } = await update(table, uptimeSlot, (last) => withBeat(last, now()));
  const latest = outages.at(-1);
  if (!latest || latest.until <= madeUpUntil) return;

  await makeUpEverywhere(context, outages);
  await update(table, uptimeSlot, (uptime) => uptime && { ...uptime, madeUpUntil: latest.until });
}

/** So that deadlines read right at once. A game missed here is put right before it can time out. */
async function makeUpEverywhere(context: Context, outages: Period[]): Promise<void> {
  // Every unfinished game is due at some time, if only to be closed.
  const items = await listDue(context.table, END_OF_TIME);
  const ids = items.flatMap(({ pk }) => /^game#(.+)/.exec(pk)?.[1] ?? []);
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    const batch = ids
      .slice(start, start + AT_ONCE)
      .map((id) =>
        makeUpOutages(context, id, outages).catch((error: unknown) =>
          context.log({ level: 'error', game: id, error: describeError(error) }),
        ),
      );
    await Promise.all(batch);
  }
}
