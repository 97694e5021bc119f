import type { Period } from '../../shared/engine/clocks/time.ts';
import type { Person } from '../../shared/engine/core/game.ts';
import type { Receipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import { dueAttributes } from './due.ts';
import type { Table } from './table.ts';
import { load, plainSlot } from './update.ts';

export interface StoredToken {
  id: string;
  name: string;
  type: 'script' | 'browser';
  hash: string;
  createdAt: number;
}

/** A token names its player, so this one item is all that signing in needs. */
export interface StoredPlayer {
  id: string;
  name: string;
  language?: string;
  createdAt: number;
  /** Never sent. It turns an Idempotency-Key into an id that nobody else can guess. */
  secret: string;
  /** Oldest first. */
  tokens: StoredToken[];
  signInHash: string | null;
  /** The hash of the short code for another device, until it is used. */
  codeHash?: string;
  /** The holidays of the last year, oldest first. */
  holidays?: Period[];
  deleted?: true;
  /** A change that has yet to reach all of their games. */
  spreading?: { id: string; since: number; toHistory: boolean; cursor?: string };
  receipts: Receipt[];
}

export const NAME_AFTER_DELETION = 'A departed goose';

export const playerPartition = (id: string) => `player#${id}`;

export const playerSlot = (id: string) =>
  plainSlot<StoredPlayer>({ pk: playerPartition(id), sk: 'player' }, ({ spreading }) =>
    dueAttributes(id, spreading?.since ?? null),
  );

export async function loadPlayer(table: Table, id: string): Promise<StoredPlayer | undefined> {
  const player = isId(id) ? await load(table, playerSlot(id)) : undefined;
  return player?.deleted ? undefined : player;
}

/** What a game keeps of a player. */
export const personOf = ({ id, name, holidays, deleted }: StoredPlayer): Person => ({
  id,
  name,
  deleted,
  holiday: holidays?.at(-1),
});

/** Deletes all that a player owns. Their own item stays, since it keeps their deletion due. */
export async function erasePossessions(table: Table, id: string): Promise<void> {
  for (const key of await table.keysIn(playerPartition(id))) {
    if (key.sk !== playerSlot(id).key.sk) await table.delete(key);
  }
}
