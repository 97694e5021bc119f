import type { HostLogEntry } from '../../shared/api/routes/host.ts';
import type { HostAct } from '../../shared/api/routes/reports.ts';
import { LIMITS } from '../../shared/limits.ts';
import { HOST_LOG, OWN_ACTS, ownActSlot, type OwnAct, type StoredAct } from '../store/host-log.ts';
import { loadPlayers, playerPartition } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { checkPosition, positionInTime, readTimeline } from '../store/timeline.ts';

/** Gives today's name for each of these ids, and null for a player who is gone. */
export async function lookUpNames(table: Table, ids: (string | null)[]) {
  const known = [...new Set(ids.filter((id) => id !== null))];
  const players = await loadPlayers(table, known);
  return (id: string) => ({ id, name: players.find((player) => player.id === id)?.name ?? null });
}

type Named = Awaited<ReturnType<typeof lookUpNames>>;

function present(act: OwnAct, named: Named): HostAct {
  const { id, type, hostId, gameId, sharedGames, reason, oldName, newName } = act;
  const at = new Date(act.at).toISOString();
  const host = hostId === null ? null : named(hostId);
  return { id, type, at, host, gameId, sharedGames, reason, oldName, newName };
}

export async function readLog(table: Table, after?: string) {
  const { entries, cursor } = await readTimeline<StoredAct>(table, HOST_LOG, after);
  const [named, items] = await Promise.all([
    lookUpNames(
      table,
      entries.flatMap(({ hostId, playerIds }) => [hostId, ...playerIds]),
    ),
    table.getMany(entries.flatMap((act) => act.playerIds.map((id) => ownActSlot(id, act).key))),
  ]);
  const copies = items.map(({ data }) => data as OwnAct);
  const acts = entries.map((act): HostLogEntry => ({
    ...present(copies.find(({ id }) => id === act.id) ?? act, named),
    players: act.playerIds.map(named),
    confirmed: act.isDone ?? false,
  }));
  return { acts, cursor };
}

/** The acts that concern one player, newest first. */
export async function readOwnActs(table: Table, playerId: string, after?: string) {
  checkPosition(after);
  const items = await table.query(playerPartition(playerId), OWN_ACTS, {
    descending: true,
    after: after && OWN_ACTS + after,
    // One more than a page, to learn whether another page follows.
    limit: LIMITS.hostPage + 1,
  });
  const acts = items.slice(0, LIMITS.hostPage).map(({ data }) => data as OwnAct);
  const named = await lookUpNames(
    table,
    acts.map(({ hostId }) => hostId),
  );
  const last = items.length > acts.length ? acts.at(-1) : undefined;
  return {
    acts: acts.map((act) => present(act, named)),
    cursor: last ? positionInTime(last) : null,
  };
}
