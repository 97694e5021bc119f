import type { League } from '../../shared/leagues/league.ts';
import { LEAGUE_LIMITS } from '../../shared/limits.ts';
import type { Mention } from './mentions.ts';
import { playerPartition } from './players.ts';
import type { Table } from './table.ts';

// A player has two pointers to each league. A link lists it among their current ones, and is dropped
// some time after its end. A mention stays, and lists all their leagues by when they were made.
// Both are only candidates, since they are written before the player is put on the league's list.

const LINK = 'league#';
const MENTION = 'mention#league#';
const CURSOR = /^\d{15}-[0-9a-z]{16}$/;

const linkKey = (playerId: string, leagueId: string) => ({
  pk: playerPartition(playerId),
  sk: LINK + leagueId,
});

export async function linkLeague(table: Table, playerId: string, { id, createdAt }: League) {
  const sk = `${MENTION}${String(createdAt).padStart(15, '0')}-${id}`;
  const data: Mention = { leagueId: id };
  await Promise.all([
    table.put(linkKey(playerId, id)),
    table.put({ pk: playerPartition(playerId), sk, data }),
  ]);
}

export const unlinkLeague = (table: Table, playerId: string, leagueId: string) =>
  table.delete(linkKey(playerId, leagueId));

export async function linkedLeagueIds(table: Table, playerId: string): Promise<string[]> {
  const links = await table.query(playerPartition(playerId), LINK);
  return links.map(({ sk }) => sk.slice(LINK.length));
}

export const isLeagueCursor = (cursor: string) => CURSOR.test(cursor);

/** Newest first. */
export async function pageOfLeagueIds(table: Table, playerId: string, cursor?: string) {
  const range = { limit: LEAGUE_LIMITS.page, descending: true, after: cursor && MENTION + cursor };
  const items = await table.query(playerPartition(playerId), MENTION, range);
  return {
    ids: items.map(({ data }) => (data as { leagueId: string }).leagueId),
    cursor: items[LEAGUE_LIMITS.page - 1]?.sk.slice(MENTION.length) ?? null,
  };
}
