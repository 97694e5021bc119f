import { dueAttributes } from './due.ts';
import type { Key } from './item.ts';
import { plainSlot } from './update.ts';

// The server's own items that concern its hosts.

/** A player's own item says whether they are a host. This list only finds them, and may be stale. */
export interface Hosts {
  ids: string[];
  /** The one link that makes a host. `takenBy` is set while they are being made one. */
  link?: { hash: string; until: number; takenBy?: string };
}

export const hostsSlot = plainSlot<Hosts>({ pk: 'server', sk: 'hosts' });

/** Takes the place of the code in the server's settings. */
interface StoredSignUpCode {
  sha256: string;
  invitations: boolean;
}

export const signUpSlot = plainSlot<StoredSignUpCode>({ pk: 'server', sk: 'sign-up' });

/** The worker's search for players who have no row in the roster. */
export interface Backfill {
  id: string;
  /** Null once it has read the whole table. */
  dueAt: number | null;
  /** Each table has an order of its own, so a backup's place means nothing in another. */
  place?: { tableName: string; after: Key };
}

export const backfillSlot = plainSlot<Backfill>({ pk: 'server', sk: 'backfill' }, ({ id, dueAt }) =>
  dueAttributes(id, dueAt),
);
