// The shell is the page's HTML and the files that it names. A copy is kept for when there is no
// network, and the network always comes first, so that the copy can never hold an upgrade back.

const CACHE = 'shell';
const PAGE = '/';
const NAMED_FILE = /(?<=(?:src|href)=")\/[^"]+\.(?:js|css|svg)(?=")/g;

export const isScreen = (path: string) => !/^\/(api|docs)(\/|$)|\./.test(path);

export const isShellFile = (path: string) => path.startsWith('/assets/') || path === '/icon.svg';

export async function openScreen(event: FetchEvent): Promise<Response> {
  try {
    const response = await fetch(event.request);
    event.waitUntil(keepShell(response.clone()));
    return response;
  } catch {
    return kept(PAGE);
  }
}

export const shellFile = (request: Request) => fetch(request).catch(() => kept(request.url));

const kept = async (url: string) =>
  (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();

/** The files go in before the page that needs them, so a failure leaves the old shell whole. */
export async function keepShell(page: Response): Promise<void> {
  if (!page.ok) return;
  const html = await page.clone().text();
  const files = new Set(html.match(NAMED_FILE));
  if (files.size === 0 || html === (await (await kept(PAGE)).text())) return;

  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(PAGE, page);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== PAGE && !files.has(pathname)) await cache.delete(request);
  }
}
