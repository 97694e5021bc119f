import { isSameProfile, type Person } from '../../shared/engine/core/game.ts';
import { looksOf, type Looks } from '../../shared/goose.ts';
import { playerPartition } from './players.ts';
import type { Range, Table } from './table.ts';
import { load, plainSlot } from './update.ts';

/** What one player keeps about another. */
export interface StoredOpponent extends Looks {
  id: string;
  name: string;
  wins: number;
  losses: number;
  draws: number;
  /** Counted games that may still be linked, so that archiving one again does not count it twice. */
  counted: string[];
  /** The latest voided games, so that none is taken out twice. */
  voided?: string[];
  blocked?: boolean;
  deleted?: boolean;
  /** The other player has a mention of this entry. Blocks made by version 0.1.0 have none. */
  isMentioned?: true;
}

const PREFIX = 'opponent#';

export const opponentSlot = (playerId: string, opponentId: string) =>
  plainSlot<StoredOpponent>({ pk: playerPartition(playerId), sk: PREFIX + opponentId });

const profileOf = (person: Person) => ({
  name: person.name,
  deleted: person.deleted,
  ...looksOf(person),
});

export const newOpponent = (person: Person): StoredOpponent => ({
  id: person.id,
  ...profileOf(person),
  wins: 0,
  losses: 0,
  draws: 0,
  counted: [],
});

/** A deletion is final, whichever of two writers comes last. */
export function withProfile(known: StoredOpponent, person: Person): StoredOpponent {
  const isCurrent = known.deleted || isSameProfile(known, person);
  return isCurrent ? known : { ...known, ...profileOf(person) };
}

/** In order of id. `after` is an id. */
export async function loadOpponents(table: Table, playerId: string, { after, limit }: Range = {}) {
  const range = { after: after && PREFIX + after, limit };
  const items = await table.query(playerPartition(playerId), PREFIX, range);
  return items.map(({ data }) => data as StoredOpponent);
}

export const hasBlocked = async (table: Table, playerId: string, otherId: string) =>
  (await load(table, opponentSlot(playerId, otherId)))?.blocked === true;

/** Those among `ids` whom the player has blocked. */
export async function blockedAmong(table: Table, playerId: string, ids: string[]) {
  const others = [...new Set(ids)].filter((id) => id !== playerId);
  const items = await table.getMany(others.map((id) => opponentSlot(playerId, id).key));
  const known = items.map(({ data }) => data as StoredOpponent);
  return known.filter(({ blocked }) => blocked).map(({ id }) => id);
}

/** Those among `ids` who have blocked the player. */
export async function blockersAmong(table: Table, playerId: string, ids: string[]) {
  const items = await table.getMany(ids.map((id) => opponentSlot(id, playerId).key));
  const blocks = items.filter(({ data }) => (data as StoredOpponent).blocked);
  return ids.filter((id) => blocks.some(({ pk }) => pk === playerPartition(id)));
}
