import { playerPartition } from './players.ts';
import type { Table } from './table.ts';

/**
 * A place that holds a player's name or chat, and that is neither among their games nor in their
 * history: a game in which they did not keep a seat, the list of someone who blocked them, or a
 * league, whose mention is written by league-links.ts.
 */
export type Mention = { gameId: string } | { blockerId: string } | { leagueId: string };

const PREFIX = 'mention#';
const PAGE = 20;

/** Sorts before every mention, and is no cursor of the history. */
export const START_OF_MENTIONS = `${PREFIX}0`;

export const isAmongMentions = (cursor: string) => cursor.startsWith(PREFIX);

/** Written before the mention itself, so that a new name or a deletion always finds it. */
export function noteMention(
  table: Table,
  playerId: string,
  mention: Exclude<Mention, { leagueId: string }>,
) {
  const place = 'gameId' in mention ? `game#${mention.gameId}` : `player#${mention.blockerId}`;
  return table.put({ pk: playerPartition(playerId), sk: PREFIX + place, data: mention });
}

export async function readMentions(table: Table, playerId: string, after: string) {
  const items = await table.query(playerPartition(playerId), PREFIX, { after, limit: PAGE });
  return { mentions: items.map(({ data }) => data as Mention), cursor: items[PAGE - 1]?.sk };
}
