/** Whether the page was opened from the Home Screen, and not in a browser's tab. */
export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

export async function startServiceWorker() {
  await navigator.serviceWorker.register('/sw.js');
  return navigator.serviceWorker.ready;
}

/** A first visit loads files before there is a worker to keep them, so it is told of those. */
export function keepLoadedFiles({ active }: ServiceWorkerRegistration) {
  new PerformanceObserver((list) => {
    const urlsToCache = (list.getEntries() as PerformanceResourceTiming[])
      .filter(({ name, workerStart }) => !workerStart && name.includes('/assets/'))
      .map(({ name }) => name);
    // Workbox listens for this message.
    if (urlsToCache.length > 0)
      active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
  }).observe({ type: 'resource', buffered: true });
}
