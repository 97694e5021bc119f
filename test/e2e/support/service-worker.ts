import { expect, type Page } from '@playwright/test';

const IS_ALL_KEPT = `!!navigator.serviceWorker.controller && Promise.all(performance.getEntriesByType('resource')
  .filter(({ name }) => name.includes('/assets/'))
  .map(({ name }) => caches.match(name))).then((kept) => kept.every(Boolean))`;

/** Leaves the page once its service worker has everything that it used. */
export async function leaveOnceKept(page: Page) {
  await expect.poll(() => page.evaluate(IS_ALL_KEPT), { timeout: 30_000 }).toBe(true);
  await page.goto('about:blank');
}

/** Only the service worker may save a request: a phone's HTTP cache is soon overwritten. */
export async function clearHttpCache(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
}
