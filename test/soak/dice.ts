import { AsyncLocalStorage } from 'node:async_hooks';
import type { IncomingMessage } from 'node:http';
import { seeded, type Random } from '../../shared/engine/core/random.ts';

const SEED_HEADER = 'x-soak-seed';

/**
 * Sends a seed with each write, and the same one with its retries. So a client's writes meet the same
 * dice in every run, whichever server takes them and whatever else that server is doing.
 */
export function sendingSeeds(send: typeof fetch, random: Random): typeof fetch {
  const seeds = new Map<string, number>();
  return (url, init) => {
    const headers = new Headers(init?.headers);
    const key = headers.get('idempotency-key');
    if (key) {
      if (!seeds.has(key)) seeds.set(key, random.below(2 ** 31));
      headers.set(SEED_HEADER, String(seeds.get(key)));
    }
    return send(url, { ...init, headers });
  };
}

/** A server's dice. They follow the seed of the request in hand, and `seed` outside a request. */
export function serversDice(seed: number) {
  const ofRequest = new AsyncLocalStorage<Random>();
  const ofWorker = seeded(seed);
  const random: Random = { below: (limit) => (ofRequest.getStore() ?? ofWorker).below(limit) };
  return {
    random,
    during: <T>({ headers }: IncomingMessage, answer: () => T) =>
      ofRequest.run(seeded(Number(headers[SEED_HEADER] ?? seed)), answer),
  };
}
