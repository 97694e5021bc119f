import { setTimeout as sleep } from 'node:timers/promises';
import { readinessOf } from '../../e2e/support/offline.ts';
import { leaveOnceKept } from '../../e2e/support/service-worker.ts';
import { aim, type Stage } from './stage.ts';

const STAY_MS = 15_000;

export interface Recorded {
  atMs: number;
  method: string;
  /** With `{id}` for the game's id. */
  path: string;
}

export const isToApi = ({ path }: Recorded) => path.startsWith('/api/');

/** Every request of a player who opens a game from a notice, fires once and stays 15 s. */
export async function recordVisit(stage: Stage): Promise<Recorded[]> {
  const { host, guest, id, path } = await stage.aGame();
  await host.request('POST /me/receivers', { body: { url: stage.receiverUrl } });
  const page = await stage.phoneOf(host);
  async function visit(cell: string, stayMs: number) {
    await page.goto(path);
    await (await aim(page, cell)).tap();
    await sleep(stayMs);
  }

  // An earlier turn, in which the browser gets the page's files, and once only those for offline play.
  await visit('J10', 3000);
  await page.goto('/offline');
  await readinessOf(page, 'Lawns').getByText('Ready').waitFor();
  // The browser looks for a new worker a little after each visit, and this one's must not count.
  await sleep(5000);
  await leaveOnceKept(page);
  await guest.fire(id, 'J10');

  const recorded: Recorded[] = [];
  const start = performance.now();
  stage.network.onrequest = ({ method = '', url = '' }) =>
    recorded.push({ atMs: performance.now() - start, method, path: url.replace(id, '{id}') });
  await visit('I10', STAY_MS);
  stage.network.onrequest = undefined;
  await page.context().close();
  if ((await guest.getGame(id)).waitingFor[0] !== 1) throw new Error('The shot was not fired.');
  return recorded;
}
