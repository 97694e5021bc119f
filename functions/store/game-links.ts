import { playerPartition } from './players.ts';
import type { Table } from './table.ts';
import { update, type Slot } from './update.ts';

export interface GameLink {
  gameId: string;
  /** The game is in the turn index, so it need be read only when that lists it. */
  indexed: boolean;
}

const PREFIX = 'game#';

/**
 * A player's first games stay out of the turn index, which lags and adds to each write's cost.
 * Every list reads all of these games.
 */
export const UNINDEXED_GAMES = 10;

const linkSlot = (playerId: string, gameId: string): Slot<GameLink> => ({
  key: { pk: playerPartition(playerId), sk: PREFIX + gameId },
  read: ({ indexed }) => ({ gameId, indexed: indexed === true }),
  write: ({ indexed }) => ({ indexed }),
});

/**
 * Written before the seat is taken, so no game is ever missing from its player's list. If the link
 * comes back `indexed`, the write that gives the player their seat must put the game in the index.
 *
 * A link starts as indexed and can only stop being so, which is safe whatever runs beside this.
 * Counting after the write keeps games that are made at one moment from all passing as the first.
 */
export async function linkGame(table: Table, playerId: string, gameId: string): Promise<GameLink> {
  const slot = linkSlot(playerId, gameId);
  const link = await update(table, slot, (known) => known ?? { gameId, indexed: true });
  if (!link.indexed) return link;
  const some = await table.query(slot.key.pk, PREFIX, { limit: UNINDEXED_GAMES + 1 });
  if (some.length > UNINDEXED_GAMES) return link;
  await table.put({ ...slot.key });
  return { gameId, indexed: false };
}

/** The cheapest way to link a game that will be in the turn index in any case. */
export const linkIndexedGame = (table: Table, playerId: string, gameId: string) =>
  table.put({ ...linkSlot(playerId, gameId).key, indexed: true });

export const unlinkGame = (table: Table, playerId: string, gameId: string) =>
  table.delete(linkSlot(playerId, gameId).key);

/** In order of id. Only candidates: the seat may have gone to someone else after the link was written. */
export async function loadLinks(table: Table, playerId: string): Promise<GameLink[]> {
  const items = await table.query(playerPartition(playerId), PREFIX);
  return items.map(({ sk, indexed }) => ({
    gameId: sk.slice(PREFIX.length),
    indexed: indexed === true,
  }));
}

export const linkedGameIds = async (table: Table, playerId: string) =>
  (await loadLinks(table, playerId)).map(({ gameId }) => gameId);
