import type { Key } from './item.ts';
import { playerPartition } from './players.ts';
import type { Table } from './table.ts';

const PREFIX = 'game#';

const linkKey = (playerId: string, gameId: string): Key => ({
  pk: playerPartition(playerId),
  sk: PREFIX + gameId,
});

/** Written before the seat is taken, so no game is ever missing from its player's list. */
export const linkGame = (table: Table, playerId: string, gameId: string) =>
  table.put({ ...linkKey(playerId, gameId) });

export const unlinkGame = (table: Table, playerId: string, gameId: string) =>
  table.delete(linkKey(playerId, gameId));

/** Only candidates: the seat may have gone to someone else after the link was written. */
export async function linkedGameIds(table: Table, playerId: string): Promise<string[]> {
  const links = await table.query(playerPartition(playerId), PREFIX);
  return links.map(({ sk }) => sk.slice(PREFIX.length));
}
