import { looksOf, type Goose } from '../../shared/goose.ts';
import type { Scope } from '../../shared/api/scopes.ts';
import type { Period } from '../../shared/engine/clocks/time.ts';
import type { Person } from '../../shared/engine/core/game.ts';
import type { Receipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import { directoryAttributes } from './directory.ts';
import { dueAttributes } from './due.ts';
import { rosterAttributes } from './roster.ts';
import type { Table } from './table.ts';
import { load, plainSlot } from './update.ts';

export interface StoredToken {
  id: string;
  name: string;
  type: 'script' | 'browser';
  /** Only if it has fewer than all. */
  scopes?: Scope[];
  hash: string;
  createdAt: number;
}

export interface StoredPasskey {
  id: string;
  name: string;
  /** The server's name when it was made. */
  domain: string;
  /** In base64url, as is the key. */
  credentialId: string;
  publicKey: string;
  /** Some authenticators count their uses, so that a copy gives itself away. */
  counter: number;
  createdAt: number;
  usedAt?: number;
}

export interface PasskeyChallenge {
  id: string;
  madeAt: number;
}

/** A token names its player, so this one item is all that signing in needs. */
export interface StoredPlayer {
  id: string;
  name: string;
  language?: string;
  /** In the directory. */
  listed?: boolean;
  bot?: boolean;
  /** Only if they have chosen one. */
  goose?: Goose;
  createdAt: number;
  /** Never sent. It turns an Idempotency-Key into an id that nobody else can guess. */
  secret: string;
  /** Oldest first. */
  tokens: StoredToken[];
  signInHash: string | null;
  /** The hash of the short code for another device, until it is used. */
  codeHash?: string;
  /** Oldest first. */
  passkeys?: StoredPasskey[];
  /** Those that had not expired when the last was used. */
  usedChallenges?: PasskeyChallenge[];
  /** The holidays of the last year, oldest first. */
  holidays?: Period[];
  /** A sign-in link that a host has made, until it is used. */
  rescue?: { hash: string; until: number };
  host?: true;
  /** When a host last did something that concerns them. */
  hostActedAt?: number;
  /** A host has stopped them from playing. They can still read, export and delete. */
  suspended?: { since: number; reason?: string };
  deleted?: true;
  /** A change that has yet to reach all of their games. */
  spreading?: { id: string; since: number; toHistory: boolean; cursor?: string };
  receipts: Receipt[];
}

export const NAME_AFTER_DELETION = 'A departed goose';

/** Whether other players may find them, in the directory or in any other list. */
export const isListed = ({ listed, suspended }: StoredPlayer) => !!listed && !suspended;

export const playerPartition = (id: string) => `player#${id}`;

export const playerSlot = (id: string) =>
  plainSlot<StoredPlayer>({ pk: playerPartition(id), sk: 'player' }, (player) => ({
    ...dueAttributes(id, player.spreading?.since ?? null),
    ...(!player.deleted && rosterAttributes(player)),
    ...(isListed(player) && directoryAttributes(id, player.name)),
  }));

export async function loadPlayer(table: Table, id: string): Promise<StoredPlayer | undefined> {
  const player = isId(id) ? await load(table, playerSlot(id)) : undefined;
  return player?.deleted ? undefined : player;
}

/** In no particular order, and without those who are gone. */
export async function loadPlayers(table: Table, ids: string[]): Promise<StoredPlayer[]> {
  const items = await table.getMany(ids.map((id) => playerSlot(id).key));
  return items.map(({ data }) => data as StoredPlayer).filter(({ deleted }) => !deleted);
}

/** What a game keeps of a player. */
export const personOf = (player: StoredPlayer): Person => ({
  id: player.id,
  name: player.name,
  ...looksOf(player),
  deleted: player.deleted,
  suspended: player.suspended && true,
  holiday: player.holidays?.at(-1),
});

/** Deletes all that a player owns. Their own item stays, since it keeps their deletion due. */
export async function erasePossessions(table: Table, id: string): Promise<void> {
  for (const key of await table.keysIn(playerPartition(id))) {
    if (key.sk !== playerSlot(id).key.sk) await table.delete(key);
  }
}
