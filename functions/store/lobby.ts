import { creatorOf, hasEmptySeat, type Game } from '../../shared/engine/core/game.ts';
import { LIST_INDEX } from './definition.ts';
import type { Key } from './item.ts';
import type { Table } from './table.ts';

const LOBBY = 'lobby';

/** Enough for ten players with 200 open games each. It costs about 25 read units. */
const MOST_ROWS = 2000;

export interface LobbyRow {
  key: Key;
  /** Missing in a row that an earlier version wrote. */
  creatorId: string | undefined;
}

/** The attributes that list a game which anyone may join. */
export function lobbyAttributes(game: Game): Record<string, string> {
  if (!hasEmptySeat(game, 'anyone')) return {};
  const createdAt = new Date(game.createdAt).toISOString();
  return {
    [LIST_INDEX.partitionKey]: LOBBY,
    [LIST_INDEX.sortKey]: `${createdAt}#${creatorOf(game)?.id ?? ''}`,
  };
}

/** Newest first. */
export async function listLobbyRows(table: Table): Promise<LobbyRow[]> {
  const rows = await table.queryIndex(LIST_INDEX, LOBBY, { descending: true, limit: MOST_ROWS });
  return rows.map(({ pk, sk, sortedBy }) => ({
    key: { pk, sk },
    creatorId: sortedBy.split('#')[1],
  }));
}
