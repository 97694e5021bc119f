// The page is served from here without asking the network. It names its files by their hashes, so
// the files of two releases cannot mix. A new release comes with a new worker, which takes over only
// when it has the new page whole.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import type { Release } from './release.ts';

/** Filled in by the build. */
declare const RELEASE: Release;

const { named, unhashed, assets } = RELEASE;

const PAGE = '/';
const USED_FILES = 'used-files';
/** Where the worker of version 0.1.0 kept the page. */
const OLD_SHELL = 'shell';
const HASH = /-[\w-]{8}(?=\.\w+$)/;

export const isScreen = (path: string) => !/^\/(api|docs)(\/|$)|\./.test(path);

async function isOurPage(response: Response) {
  const html = await response.clone().text();
  return named.every((file) => html.includes(file));
}

const shell = new PrecacheController({
  plugins: [
    {
      // In the middle of a deploy, the server can have this worker and another release's page.
      async cacheWillUpdate({ request, response }) {
        const isRight = pathOf(request) !== PAGE || (await isOurPage(response));
        return response.ok && isRight ? response : null;
      },
    },
  ],
});

/** Whatever the page loads later, such as a board or a language, is kept once it has been used. */
const usedFiles = new CacheFirst({ cacheName: USED_FILES, matchOptions: { ignoreVary: true } });

/** Whatever has no route here, the API above all, goes to the network untouched. */
export function serveShell() {
  shell.precache([...named.map((url) => ({ url, revision: null })), ...unhashed]);
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && isScreen(url.pathname),
    async ({ request }) => (await shell.matchPrecache(PAGE)) ?? fetchPage(request),
  );
  // A tab fetches the page to learn of an upgrade.
  registerRoute(PAGE, ({ request }) => fetchPage(request));
  registerRoute(new PrecacheRoute(shell));
  registerRoute(({ url, sameOrigin }) => sameOrigin && assets.includes(url.pathname), usedFiles);
}

/** Drops our copy if the server has moved on, so that a reload works before the next worker does. */
async function fetchPage(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok) await updateCopy(response.clone()).catch(() => {});
  return response;
}

async function updateCopy(page: Response) {
  const cache = await caches.open(shell.strategy.cacheName);
  const key = shell.getCacheKeyForURL(PAGE) ?? PAGE;
  await ((await isOurPage(page)) ? cache.put(key, page) : cache.delete(key));
}

/** Fetches this release's version of each file that was used in the last. */
export async function renewUsedFiles(event: ExtendableEvent) {
  const used = await (await caches.open(USED_FILES)).keys();
  const names = new Set(used.map((request) => pathOf(request).replace(HASH, '')));
  for (const file of assets.filter((path) => names.has(path.replace(HASH, '')))) {
    // One that fails is fetched when it is next used.
    await usedFiles.handle({ event, request: file }).catch(() => {});
  }
}

export async function dropOldFiles() {
  await caches.delete(OLD_SHELL);
  const cache = await caches.open(USED_FILES);
  for (const request of await cache.keys()) {
    if (!assets.includes(pathOf(request))) await cache.delete(request);
  }
}

const pathOf = ({ url }: Request) => new URL(url).pathname;
