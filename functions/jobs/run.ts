import { setMaxListeners } from 'node:events';
import { at } from '../../shared/engine/core/lists.ts';
import { describeError } from '../log.ts';
import { processDelivery } from '../notify/retry.ts';
import { newContext, type Services } from '../context.ts';
import { listDue } from '../store/due.ts';
import type { Key } from '../store/item.ts';
import { isUnreadKey } from '../store/unread-chat.ts';
import { backfillRoster } from './backfill-roster.ts';
import { noteHeartbeat } from './heartbeat.ts';
import type { JobContext } from './job.ts';
import { processGame } from './process-game.ts';
import { processLeague } from './process-league.ts';
import { processPlayer } from './process-player.ts';
import { processUnreadChat } from './process-unread-chat.ts';
import { Semaphore, releasingWhileWaiting, queueBySubject } from './semaphore.ts';

/** How many items use the table at once. One that waits for a receiver does not count. */
const AT_ONCE = 16;

/** Keyed by the first part of an item's partition key. Each is harmless to run twice. */
const processors: Record<string, (context: JobContext, id: string) => Promise<void>> = {
  game: processGame,
  league: processLeague,
  player: processPlayer,
  delivery: processDelivery,
  server: backfillRoster,
};

/** Does all the work that is due, oldest first. What fails stays due, for the next run. */
export async function runWorker(services: Services, mustStop?: () => boolean) {
  return (await startRun(services, mustStop)).report;
}

/**
 * Resolves once every item has been processed, when another run can usefully begin. Calls to slow
 * receivers may still be open: `report` waits for them, and `hangUp` leaves them to a retry.
 */
export async function startRun(services: Services, mustStop: () => boolean = () => false) {
  const started = performance.now();
  const context = newContext(services);
  await noteHeartbeat(context);
  const queue = await listDue(context.table, services.now());
  const undone = new Set(queue);
  const due = queue.length;
  let failed = 0;

  const slots = new Semaphore(AT_ONCE);
  const oneAtATime = queueBySubject();
  const lingering: Promise<unknown>[] = [];
  const calls = new AbortController();
  const { signal } = calls;
  setMaxListeners(0, signal);

  async function work(item: (typeof queue)[number]) {
    const fail = (error: unknown) => {
      failed++;
      services.log({ level: 'error', item: item.pk, error: describeError(error) });
    };
    const finishLater = (rest: Promise<void>) => void lingering.push(rest.catch(fail));
    const job = { releaseWhile: releasingWhileWaiting(slots), finishLater, oneAtATime, signal };
    await slots.acquire();
    if (!mustStop())
      await processItem({ ...context, job }, item).then(() => undone.delete(item), fail);
    slots.release();
  }
  await Promise.all(queue.map(work));

  const report = Promise.all(lingering).then(() => {
    const [oldest] = undone;
    const lagSeconds = oldest ? Math.round((services.now() - oldest.dueAt) / 1000) : 0;
    const ms = Math.round(performance.now() - started);
    const figures = { due, failed, lagSeconds, ms, ...context.table.calls };
    services.log({ level: 'info', route: 'worker', ...figures });
    return figures;
  });
  return { report, hangUp: () => calls.abort() };
}

async function processItem(context: JobContext, key: Key): Promise<void> {
  const [type = '', id = ''] = key.pk.split('#');
  if (isUnreadKey(key)) return processUnreadChat(context, id, at(key.sk.split('#'), 1));
  const processor = processors[type];
  if (!processor) throw new Error('This version has no work for such an item.');
  await processor(context, id);
}
