// The page is served from here without asking the network. It names its files by their hashes, so
// the files of two releases cannot mix. A new release comes with a new worker, which takes over only
// when it has the new page whole.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { isDemo, named, PATIENCE_MS, ROOT, unhashed } from './files.ts';

const PAGE = ROOT;
/** Where our page waits, for use with no connection only, once the server has a newer one. */
const OUTDATED_PAGE = `${ROOT}?outdated`;
/** Where the worker of version 0.1.0 kept the page. */
const OLD_SHELL = 'shell';
/** A tab that looks for an upgrade may have waited in vain for a file already. */
const UPGRADE_CHECK_MS = 3000;

/** The demo has all its screens at one path. Other paths may belong to other sites. */
export const isScreen = (path: string) =>
  isDemo ? [ROOT, `${ROOT}index.html`].includes(path) : !/^\/(api|docs)(\/|$)|\./.test(path);

async function isOurPage(response: Response) {
  const html = await response.clone().text();
  return named.every((file) => html.includes(file));
}

const shell = new PrecacheController({
  plugins: [
    {
      // In the middle of a deploy, the server can have this worker and another release's page.
      async cacheWillUpdate({ request, response }) {
        const isRight = new URL(request.url).pathname !== PAGE || (await isOurPage(response));
        return response.ok && isRight ? response : null;
      },
    },
  ],
});

/** Whatever has no route here, the API above all, goes to the network untouched. */
export function serveShell() {
  shell.precache([...named.map((url) => ({ url, revision: null })), ...unhashed]);
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && isScreen(url.pathname),
    async ({ request }) =>
      (await shell.matchPrecache(PAGE)) ?? fetchPage(request, PATIENCE_MS).catch(outdatedPage),
  );
  // A tab fetches the page to learn of an upgrade.
  registerRoute(PAGE, ({ request }) => fetchPage(request, UPGRADE_CHECK_MS));
  registerRoute(new PrecacheRoute(shell));
}

/** Sets our copy aside if the server has moved on, so that a reload works before the next worker does. */
async function fetchPage(request: Request, limitMs: number): Promise<Response> {
  const response = await fetch(request, { signal: AbortSignal.timeout(limitMs) });
  if (response.ok) await updateCopy(response.clone()).catch(() => {});
  return response;
}

async function updateCopy(page: Response) {
  const cache = await caches.open(shell.strategy.cacheName);
  const key = shell.getCacheKeyForURL(PAGE) ?? PAGE;
  if (await isOurPage(page)) return cache.put(key, page);
  const ours = await cache.match(key);
  await cache.delete(key);
  if (ours) await cache.put(OUTDATED_PAGE, ours);
}

async function outdatedPage() {
  const page = await caches.match(OUTDATED_PAGE, { cacheName: shell.strategy.cacheName });
  return page ?? Response.error();
}

export const dropOldShell = async () => !isDemo && caches.delete(OLD_SHELL);
