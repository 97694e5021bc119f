import type { Receipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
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
  createdAt: number;
  /** Never sent. It turns an Idempotency-Key into an id that nobody else can guess. */
  secret: string;
  /** Oldest first. */
  tokens: StoredToken[];
  signInHash: string | null;
  receipts: Receipt[];
}

export const playerPartition = (id: string) => `player#${id}`;

export const playerSlot = (id: string) =>
  plainSlot<StoredPlayer>({ pk: playerPartition(id), sk: 'player' });

export const loadPlayer = async (table: Table, id: string) =>
  isId(id) ? load(table, playerSlot(id)) : undefined;
