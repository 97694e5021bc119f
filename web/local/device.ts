// The games on this device, put together for the page.
import { wrap, type Remote } from 'comlink';
import { isOver } from '../../shared/api/client/index.ts';
import { PageRefusal } from '../app/explain-error.ts';
import { navigate, route } from '../app/routing/router.svelte.ts';
import { loadPart } from '../app/upgrade.ts';
import { loadWordsFor } from '../language/load.ts';
import { t } from '../language/t.ts';
import { LocalGames } from './games.ts';
import type { Referee } from './referee.ts';
import { GameStore } from './store.ts';

let running: Promise<Remote<Referee>> | undefined;

async function startReferee() {
  const worker = new Worker(new URL('./referee-worker.ts', import.meta.url), { type: 'module' });
  const referee = wrap<Referee>(worker);
  await new Promise((resolve, reject) => {
    worker.onerror = reject;
    referee.wake().then(resolve, reject);
  });
  return referee;
}

/** Loads something that a game on this device needs, or says that it is not on the device yet. */
export const loadForDevice = <T>(load: () => Promise<T>) =>
  loadPart(load).catch(() => {
    throw new PageRefusal('notDownloaded');
  });

export const store = new GameStore();

export const localGames = new LocalGames({
  store,
  referee: () =>
    (running ??= loadForDevice(startReferee).catch((error: unknown) => {
      running = undefined;
      throw error;
    })),
  async say(sentence) {
    await loadWordsFor(sentence);
    return t(sentence);
  },
  onmoved(id, serverId) {
    if (route.path === `/games/${id}`) navigate(`/games/${serverId}`, { replace: true });
  },
});

addEventListener('beforeunload', (event) => {
  if (!store.unsaved.every(isOver)) event.preventDefault();
});
