import type { QueryOf } from '../../shared/api/routes/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from '../context.ts';
import { cursorFor, keyIn } from '../paging.ts';
import { listDirectoryRows, searchForm } from '../store/directory.ts';
import { blockedAmong, blockersAmong } from '../store/opponents.ts';
import { isListed, loadPlayers } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { presentToOthers } from './present.ts';

/** A search looks at this many of the index's rows for one page. They hold only keys. */
export const ROWS_A_SEARCH = 1000;

export async function searchDirectory(
  { table }: Context,
  playerId: string,
  query: QueryOf<'GET /players'>,
) {
  const words = searchForm(query.q ?? '').match(/\S+/g) ?? [];
  const fits = (name: string) => words.every((word) => name.includes(word));
  const most = words.length > 0 ? ROWS_A_SEARCH : LIMITS.directoryPage;
  // One more than that, to learn whether another page follows.
  const rows = await listDirectoryRows(table, keyIn(query.cursor), most + 1);
  const found = rows
    .slice(0, most)
    .filter(({ name }) => fits(name))
    .slice(0, LIMITS.directoryPage);
  const last = found[LIMITS.directoryPage - 1] ?? rows[most - 1];

  const players = await loadVisible(table, playerId, [...new Set(found.map(({ id }) => id))]);
  return {
    // The index lags, so a row may be of a player who has since left it or changed their name.
    players: players
      .filter((player) => isListed(player) && fits(searchForm(player.name)))
      .map(presentToOthers),
    cursor: last && last !== rows.at(-1) ? cursorFor(last.position) : null,
  };
}

/** In the order of `ids`, without those whom the player blocks or is blocked by. */
export async function loadVisible(table: Table, playerId: string, ids: string[]) {
  const [players, blocked, blockers] = await Promise.all([
    loadPlayers(table, ids),
    blockedAmong(table, playerId, ids),
    blockersAmong(table, playerId, ids),
  ]);
  return ids
    .filter((id) => !blocked.includes(id) && !blockers.includes(id))
    .flatMap((id) => players.find((player) => player.id === id) ?? []);
}
