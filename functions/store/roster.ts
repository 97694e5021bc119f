import { TURN_INDEX } from './definition.ts';
import { searchForm } from './directory.ts';
import type { StoredPlayer } from './players.ts';
import type { Table } from './table.ts';

// The roster is the hosts' list of every player. A row is written with its player's own item.

const ROSTER = 'players';

/** The sort key holds all that a search needs, so that it reads only the players whom it finds. */
export function rosterAttributes({ id, name, createdAt, host, suspended }: StoredPlayer) {
  const group = host ? 'hosts' : suspended ? 'suspended' : '';
  const time = String(createdAt).padStart(14, '0');
  return {
    [TURN_INDEX.partitionKey]: ROSTER,
    [TURN_INDEX.sortKey]: [time, id, group, searchForm(name)].join('\t'),
  };
}

/** Newest first, past the `position` of an earlier row. */
export async function listRosterRows(table: Table, before: string | undefined, limit: number) {
  const rows = await table.queryIndex(TURN_INDEX, ROSTER, { before, limit, descending: true });
  return rows.map(({ sortedBy }) => {
    const [, id = '', group = '', name = ''] = sortedBy.split('\t');
    return { id, group, name, position: sortedBy };
  });
}
