import type { Person } from '../../shared/engine/core/game.ts';
import { playerPartition } from './players.ts';
import type { Range, Table } from './table.ts';
import { load, plainSlot } from './update.ts';

/** What one player keeps about another. */
export interface StoredOpponent {
  id: string;
  name: string;
  wins: number;
  losses: number;
  draws: number;
  /** Counted games that may still be linked, so that archiving one again does not count it twice. */
  counted: string[];
  blocked?: boolean;
  deleted?: boolean;
  /** The other player has a mention of this entry. Blocks made by version 0.1.0 have none. */
  isMentioned?: true;
}

const PREFIX = 'opponent#';

export const opponentSlot = (playerId: string, opponentId: string) =>
  plainSlot<StoredOpponent>({ pk: playerPartition(playerId), sk: PREFIX + opponentId });

export const newOpponent = ({ id, name, deleted }: Person): StoredOpponent => ({
  id,
  name,
  deleted,
  wins: 0,
  losses: 0,
  draws: 0,
  counted: [],
});

/** A deletion is final, whichever of two writers comes last. */
export function withProfile(known: StoredOpponent, { name, deleted }: Person): StoredOpponent {
  const isCurrent = known.deleted || (known.name === name && !deleted);
  return isCurrent ? known : { ...known, name, deleted };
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
