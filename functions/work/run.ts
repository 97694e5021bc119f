import { describeError } from '../log.ts';
import { newContext, type Context, type Services } from '../services.ts';
import { listDue } from '../store/due.ts';
import { tendGame } from './tend-game.ts';

const AT_ONCE = 16;

/** By the first part of an item's partition key. Each reads its item afresh, and can run twice. */
const tenders: Record<string, (context: Context, id: string) => Promise<void>> = {
  game: tendGame,
};

/** Does all the work that is due, oldest first. What fails stays due, for the next run. */
export async function runWorker(services: Services, mustStop: () => boolean = () => false) {
  const started = performance.now();
  const context = newContext(services);
  const queue = await listDue(context.table, services.now());
  const undone = new Set(queue);
  const due = queue.length;
  let failed = 0;

  const work = async () => {
    for (let item = queue.shift(); item && !mustStop(); item = queue.shift()) {
      const [type = '', id = ''] = item.pk.split('#');
      try {
        const tend = tenders[type];
        if (!tend) throw new Error('This version has no work for such an item.');
        await tend(context, id);
        undone.delete(item);
      } catch (error) {
        failed++;
        services.log({ level: 'error', item: item.pk, error: describeError(error) });
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const [oldest] = undone;
  const lagSeconds = oldest ? Math.round((services.now() - oldest.dueAt) / 1000) : 0;
  const ms = Math.round(performance.now() - started);
  const report = { due, failed, lagSeconds, ms, ...context.table.calls };
  services.log({ level: 'info', route: 'worker', ...report });
  return report;
}
