import type { Context } from '../services.ts';
import type { Database } from '../store/database.ts';
import { plainSlot, update } from '../store/update.ts';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const slot = plainSlot<PushKeys>({ pk: 'server', sk: 'push-keys' });

/** They never change, since new keys would break every subscription. */
const known = new WeakMap<Database, PushKeys>();

/** Made on first use. Of two that race, one write wins and the other reads it. */
export async function pushKeys({ database, table }: Context): Promise<PushKeys> {
  const keys =
    known.get(database) ??
    (await update(
      table,
      slot,
      async (stored) => stored ?? (await import('web-push')).generateVAPIDKeys(),
    ));
  known.set(database, keys);
  return keys;
}
