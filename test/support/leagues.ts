import { RawTable } from '../../cli/admin/raw-table.ts';
import { newContext } from '../../functions/context.ts';
import { addHost } from '../../functions/host/role.ts';
import { markForPropagation } from '../../functions/players/propagate-profile.ts';
import { listDue } from '../../functions/store/due.ts';
import { decompress } from '../../functions/store/item.ts';
import { playerSlot } from '../../functions/store/players.ts';
import { update } from '../../functions/store/update.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { made } from '../contract/testing/scene.ts';

const NAMES = 'Ann Bob Cat Dan Eve Fay Gus Hal Ida Jon Kim Lou'.split(' ');

/** An open league that the first of its players organises. They joined in the order of the list. */
export async function anOpenLeague(api, count, settings = {}) {
  const players = [];
  for (const index of range(count)) players.push(await api.signUp(NAMES[index] ?? `P${index}`));
  const [organiser] = players;
  const league = await made(organiser.post('/leagues', { name: 'The office', ...settings }));
  const { id, invite } = league;
  const path = `/leagues/${id}`;
  for (const player of players.slice(1)) await made(player.post(`${path}/join`, { invite }));

  const link = { 'lawns-link': league.watchUrl };
  const read = () => made(api.anonymous.get(path, link));
  /** The latest game between these two. */
  const gameOf = async (one, other) =>
    (await read()).games.findLast((game) =>
      [one, other].every(({ id }) => game.players.includes(id)),
    );
  const beat = async (winner, loser) =>
    made(loser.post(`/games/${(await gameOf(winner, loser)).id}/resign`));
  const table = async () =>
    (await read()).standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
  return { id, path, invite, link, organiser, players, read, gameOf, beat, table };
}

export async function aRunningLeague(api, count, settings) {
  const league = await anOpenLeague(api, count, settings);
  await made(league.organiser.post(`${league.path}/start`));
  return league;
}

/** Lets time pass while the worker runs as on AWS: at most once a minute, and so a little late. */
export async function passTime(api, ms) {
  const { table, now } = newContext(api.services);
  const end = now() + ms;
  while (now() < end) {
    const [next] = await listDue(table, end);
    api.wait(Math.min(Math.max((next?.dueAt ?? end) - now(), 0) + MINUTE, end - now()));
    await api.work();
  }
}

/** As a host's suspension is stored. The worker has yet to act on it. */
export function suspend(api, { id }) {
  const { table, now } = newContext(api.services);
  return update(table, playerSlot(id), (player) =>
    markForPropagation({ ...player, suspended: { since: now() } }, now(), 'unfinished'),
  );
}

/** All that is stored, unpacked, to search for a name in. */
export async function textOfTable(database) {
  const items = [];
  for await (const { packed, ...item } of new RawTable(database).scanPlain()) {
    items.push(item, packed && decompress(packed));
  }
  return JSON.stringify(items);
}

export async function signUpHost(api) {
  const host = await api.signUp('The host');
  await addHost(newContext(api.services), host.id);
  return host;
}
