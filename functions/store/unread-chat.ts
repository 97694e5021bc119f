import { DAY } from '../../shared/engine/clocks/time.ts';
import { TABLE } from './definition.ts';
import { dueAttributes } from './due.ts';
import type { Key } from './item.ts';
import { playerPartition } from './players.ts';
import type { Table } from './table.ts';
import { plainSlot, type Slot } from './update.ts';

/** What one player has yet to read of one game's chat. With nothing to read there is no item. */
export interface UnreadChat {
  gameId: string;
  /** The lines' numbers, lowest first. */
  numbers: number[];
  lastSaidAt: number;
  /** When to send a notice, unless one has been sent. */
  noticeAt?: number;
}

const PREFIX = 'unread#';
/** Every list of games reads these items, so they must not pile up. */
const KEPT_FOR = 90 * DAY;
const MOST_GAMES = 200;

export const isUnreadKey = ({ sk }: Key) => sk.startsWith(PREFIX);

export const unreadSlot = (playerId: string, gameId: string): Slot<UnreadChat> => ({
  ...plainSlot<UnreadChat>(
    { pk: playerPartition(playerId), sk: PREFIX + gameId },
    ({ noticeAt, lastSaidAt }) => ({
      ...dueAttributes(gameId, noticeAt ?? null),
      [TABLE.ttlAttribute]: Math.ceil((lastSaidAt + KEPT_FOR) / 1000),
    }),
  ),
  isEmpty: ({ numbers }) => numbers.length === 0,
});

/** How many lines a player has yet to read, by game. */
export async function countUnread(table: Table, playerId: string): Promise<Map<string, number>> {
  const items = await table.query(playerPartition(playerId), PREFIX, { limit: MOST_GAMES });
  const unread = items.map(({ data }) => data as UnreadChat);
  return new Map(unread.map(({ gameId, numbers }) => [gameId, numbers.length]));
}
