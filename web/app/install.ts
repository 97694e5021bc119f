import type { GetReady } from './service-worker/release.ts';

/** The page has all that it needs by the time it has loaded nothing for this long. */
const QUIET_MS = 2000;

/** Whether the page was opened from the Home Screen, and not in a browser's tab. */
export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

export async function startServiceWorker() {
  await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  return navigator.serviceWorker.ready;
}

/**
 * A first visit loads files before there is a worker to keep them, so it is told of those. Once the
 * page is quiet, the worker also fetches what play with no connection would need besides.
 */
export function keepLoadedFiles(registration: ServiceWorkerRegistration) {
  const getReady: GetReady = { type: 'GET_READY', loaded: [] };
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  let timer: ReturnType<typeof setTimeout>;

  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    const files = entries.filter(({ name }) => name.includes('/assets/'));
    if (files.length === 0) return;
    const urlsToCache = files.filter(({ workerStart }) => !workerStart).map(({ name }) => name);
    // Workbox listens for this message.
    registration.active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });

    if (connection?.saveData) return;
    getReady.loaded.push(...files.map(({ name }) => name));
    clearTimeout(timer);
    timer = setTimeout(() => registration.active?.postMessage(getReady), QUIET_MS);
  }).observe({ type: 'resource', buffered: true });
}
