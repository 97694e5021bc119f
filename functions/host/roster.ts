import type { HostedPlayer } from '../../shared/api/routes/host.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import { cursorFor, keyIn } from '../paging.ts';
import { ROWS_A_SEARCH } from '../players/directory.ts';
import { presentSuspension, presentToOthers } from '../players/present.ts';
import { problem } from '../problem.ts';
import { searchForm } from '../store/directory.ts';
import { loadPlayer, loadPlayers, type StoredPlayer } from '../store/players.ts';
import { listRosterRows } from '../store/roster.ts';
import type { Table } from '../store/table.ts';

export const noSuchPlayer = (id: string) =>
  problem('no-such-player', message('problems.opponent.gone', { id: quote(id) }));

export async function requirePlayer(table: Table, id: string): Promise<StoredPlayer> {
  const player = await loadPlayer(table, id);
  if (!player) throw noSuchPlayer(id);
  return player;
}

export const presentToHost = (player: StoredPlayer): HostedPlayer => ({
  ...presentToOthers(player),
  createdAt: new Date(player.createdAt).toISOString(),
  host: player.host ?? false,
  suspended: presentSuspension(player) ?? null,
});

export async function searchRoster(table: Table, query: QueryOf<'GET /host/players'>) {
  const { q = '', only } = query;
  const words = searchForm(q).match(/\S+/g) ?? [];
  const most = words.length > 0 || only ? ROWS_A_SEARCH : LIMITS.hostPage;
  // One more than that, to learn whether another page follows.
  const rows = await listRosterRows(table, keyIn(query.cursor), most + 1);
  const found = rows
    .slice(0, most)
    .filter(({ id, name }) => words.every((word) => word === id || name.includes(word)))
    .filter(({ group }) => !only || group === only)
    .slice(0, LIMITS.hostPage);
  const last = found[LIMITS.hostPage - 1] ?? rows[most - 1];

  const ids = [...new Set(found.map(({ id }) => id))];
  const players = await loadPlayers(table, ids);
  return {
    players: players.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(presentToHost),
    cursor: last && last !== rows.at(-1) ? cursorFor(last.position) : null,
  };
}
