import { setMaxListeners } from 'node:events';
import { at } from '../../shared/engine/core/lists.ts';
import { describeError } from '../log.ts';
import { processDelivery } from '../notify/retry.ts';
import { newContext, type Services } from '../services.ts';
import { listDue } from '../store/due.ts';
import type { Key } from '../store/item.ts';
import { isUnreadKey } from '../store/unread-chat.ts';
import type { WorkContext } from './job.ts';
import { Semaphore, standingAside, takingTurns } from './semaphore.ts';
import { processGame } from './process-game.ts';
import { processPlayer } from './process-player.ts';
import { processUnreadChat } from './process-unread-chat.ts';
import { noteHeartbeat } from './uptime.ts';

/** Items that are using the table. Those that wait for a receiver stand aside. */
const AT_ONCE = 16;

/** By the first part of an item's partition key. Each reads its item afresh, and can run twice. */
const tenders: Record<string, (context: WorkContext, id: string) => Promise<void>> = {
  game: processGame,
  player: processPlayer,
  delivery: processDelivery,
};

/** Does all the work that is due, oldest first. What fails stays due, for the next run. */
export async function runWorker(services: Services, mustStop?: () => boolean) {
  return (await startRun(services, mustStop)).report;
}

/**
 * Resolves once every item has been tended, when another run can usefully begin. Calls to slow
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

  const lanes = new Semaphore(AT_ONCE);
  const inTurn = takingTurns();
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
    const job = { standAside: standingAside(lanes), finishLater, inTurn, signal };
    await lanes.enter();
    if (!mustStop()) await tend({ ...context, job }, item).then(() => undone.delete(item), fail);
    lanes.leave();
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

async function tend(context: WorkContext, key: Key): Promise<void> {
  const [type = '', id = ''] = key.pk.split('#');
  if (isUnreadKey(key)) return processUnreadChat(context, id, at(key.sk.split('#'), 1));
  const tender = tenders[type];
  if (!tender) throw new Error('This version has no work for such an item.');
  await tender(context, id);
}
