import { expect, test } from 'vitest';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { loadGame } from '../../functions/store/games.ts';
import { Table } from '../../functions/store/table.ts';
import { useFreshDatabase } from '../support/api.ts';
import { passTime, textOfTable } from '../support/leagues.ts';
import { ratingFaults } from '../support/rating-faults.ts';
import { aLeagueModel } from './testing/league-model.ts';
import { made } from './testing/scene.ts';

const { LAWNS_MODEL_RUNS, LAWNS_MODEL_SEED } = process.env;
const SEEDS = range(Number(LAWNS_MODEL_RUNS ?? 2)).map(
  (run) => Number(LAWNS_MODEL_SEED ?? 1) + run,
);
const ACTIONS = 120;

const embedded = useFreshDatabase();
const outcomes = new Set();

/** The league must agree with the model, and with each of its games as they are stored. */
async function checkLeague(model, league) {
  const shown = await model.read(league);
  const departures = shown.players.map(({ id, left }) => [id, left ?? undefined]);
  const expected = league.members.map((id) => [id, league.left.get(id)]);
  expect(departures.sort(), `${shown.status} ${shown.format} of ${model.leagues.length}`).toEqual(
    expected.sort(),
  );
  expect(shown.winners.filter((id) => league.left.has(id))).toEqual([]);
  if (league.promised) expect(shown.endsBy).toBe(league.promised);

  for (const { id, players, status, winners, voided } of shown.games) {
    const { game } = await loadGame(new Table(embedded.database), id);
    expect(game.seats.map(({ holder }) => holder.id)).toEqual(players);
    expect([game.status, game.voidedBy !== undefined]).toEqual([status, voided]);
    expect(game.winners.map((seat) => players[seat])).toEqual(expect.arrayContaining(winners));
    if (status === 'active') expect(players.filter((one) => league.left.has(one))).toEqual([]);
  }
  const isPlayed = shown.games.some(({ status }) => status === 'active');
  expect(isPlayed).toBe(shown.status === 'running');
  if (shown.format === 'round-robin' && shown.startedAt) {
    const pairs = shown.games.flatMap((game) =>
      game.replayedAs ? [] : game.players.toSorted().join(),
    );
    const due = (shown.playerCount * (shown.playerCount - 1)) / 2;
    expect([pairs.length, new Set(pairs).size]).toEqual([due, due]);
  }
  outcomes.add(`${shown.format}: ${shown.status}`);
  return shown;
}

async function gamesOf(player, cursor = '') {
  const page = await made(player.get(`/games?cursor=${cursor}`));
  return [...page.games, ...(page.cursor ? await gamesOf(player, page.cursor) : [])];
}

test.each(SEEDS)('leagues whose players act at random stay whole, with seed %i', async (seed) => {
  const model = await aLeagueModel(embedded.database, seed);
  const { api, players, leagues, erased } = model;
  for (const action of range(ACTIONS)) {
    await model.act();
    if (action % 5 === 0) await checkLeague(model, leagues.at(-1));
  }

  // From here on nobody does anything.
  const dates = await Promise.all(leagues.map(async (one) => (await model.read(one)).endsBy));
  const last = Math.max(...dates.map((date) => (date ? Date.parse(date) : 0)));
  await passTime(api, Math.max(last - api.services.now(), 2 * MINUTE));
  const all = [];
  for (const league of leagues) all.push(await checkLeague(model, league));
  expect(all.filter(({ status }) => status === 'running')).toEqual([]);
  expect(all.map(({ endsBy }) => endsBy)).toEqual(dates);

  for (const player of players) {
    const own = all.flatMap(({ games }) =>
      games.filter((game) => game.players.includes(player.id)),
    );
    const ids = (games) => games.map(({ id }) => id).sort();
    expect(ids(await gamesOf(player))).toEqual(ids(own));
    const theirs = leagues.filter(
      (one) => one.organiser === player || one.members.includes(player.id),
    );
    expect(ids((await made(player.get('/me/export'))).account.leagues)).toEqual(ids(theirs));
  }
  const stored = await textOfTable(embedded.database);
  expect(erased.filter((name) => stored.includes(name))).toEqual([]);
  expect(await ratingFaults(embedded.database)).toEqual([]);
  for (const outcome of model.outcomes) outcomes.add(outcome);
});

test.skipIf(LAWNS_MODEL_RUNS || LAWNS_MODEL_SEED)('they have met every outcome', () => {
  const acts = 'join start withdraw remove extend nudge void replay cancel next-season'.split(' ');
  const wanted = [
    ...acts.map((act) => `${act}: done`),
    ...['round-robin: finished', 'knockout: finished', 'a request died'],
    ...['deleted', 'suspended', 'voided by the host'],
  ];
  expect(wanted.filter((outcome) => !outcomes.has(outcome))).toEqual([]);
});
