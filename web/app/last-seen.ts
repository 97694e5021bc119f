// Copies of what the server last showed the player, to read with no connection.

const CACHE = 'last-seen';

/** The key of the home page's list. A game's key is its id. */
export const LIST = 'list';

/** Resolves to undefined where a browser has no caches or refuses them. The page works without. */
async function withCopies<T>(use: (cache: Cache) => Promise<T>) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

export function keepCopy(key: string, value: object) {
  const json = JSON.stringify({ ...value, seenAt: Date.now() });
  void withCopies((cache) => cache.put(`/${key}`, new Response(json)));
}

/** `seenAt` is by this device's clock, since the server's is unknown without a connection. */
export const readCopy = <T>(key: string) =>
  withCopies(async (cache) => (await cache.match(`/${key}`))?.json()) as Promise<
    (T & { seenAt: number }) | undefined
  >;

export const forgetCopies = (except: string[] = []) =>
  withCopies(async (cache) => {
    for (const request of await cache.keys()) {
      if (!except.some((key) => request.url.endsWith(key))) await cache.delete(request);
    }
  });
