import { playerPartition } from './players.ts';
import type { Table } from './table.ts';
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

export const loadOpponents = async (table: Table, playerId: string) =>
  (await table.query(playerPartition(playerId), PREFIX)).map(({ data }) => data as StoredOpponent);
