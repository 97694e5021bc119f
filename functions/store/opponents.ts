import { playerPartition } from './players.ts';
import type { Range, Table } from './table.ts';
import { plainSlot } from './update.ts';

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
}

const PREFIX = 'opponent#';

export const opponentSlot = (playerId: string, opponentId: string) =>
  plainSlot<StoredOpponent>({ pk: playerPartition(playerId), sk: PREFIX + opponentId });

export const newOpponent = ({ id, name }: { id: string; name: string }): StoredOpponent => ({
  id,
  name,
  wins: 0,
  losses: 0,
  draws: 0,
  counted: [],
});

/** In order of id. `after` is an id. */
export async function loadOpponents(table: Table, playerId: string, { after, limit }: Range = {}) {
  const range = { after: after && PREFIX + after, limit };
  const items = await table.query(playerPartition(playerId), PREFIX, range);
  return items.map(({ data }) => data as StoredOpponent);
}
