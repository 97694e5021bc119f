import { beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { anApi, refusal, useFreshDatabase, YARD, YARD_CELLS } from '../../test/support/api.ts';
import { aRunningLeague, passTime } from '../../test/support/leagues.ts';
import { newRating } from '../ratings/changes.ts';
import { NEWCOMER } from '../ratings/glicko.ts';
import { playerSlot } from '../store/players.ts';
import { loadRatingsOf, ratingSlot } from '../store/ratings.ts';
import { Table } from '../store/table.ts';
import { update } from '../store/update.ts';

const embedded = useFreshDatabase();
let api, table, ann, bob;
beforeEach(async () => {
  api = anApi(embedded.database);
  table = new Table(embedded.database);
  [ann, bob] = [await listed('Ann'), await listed('Bob')];
});

async function listed(name) {
  const player = await api.signUp(name);
  await player.patch('/me', { listed: true });
  return player;
}

async function win(winner, loser, settings) {
  const game = await api.joinedGame({ ann: winner, bob: loser, rated: true, ...settings });
  await loser.post(`${game.path}/resign`);
  return game;
}

const ratingsOf = async ({ id }) => (await ann.get(`/players/${id}`)).body.ratings;
const leaders = async (query = '') =>
  (await ann.get(`/leaderboard${query}`)).body.players.map(({ name }) => name);

const WINNER = { rating: 1662.31, deviation: 290.32, provisional: true };
const LOSER = { ...WINNER, rating: 1337.69 };

test.each([
  [{ opponents: [{ type: 'bot', level: 'easy' }] }, 'against the computer'],
  [{ opponents: [{ type: 'me' }] }, 'shared device'],
  [{ options: { hints: true } }, 'with hints'],
  [{ kind: 'evolution', options: { sandbox: true } }, 'practice'],
  [{ kind: 'snakes', opponents: [{ type: 'invite' }, { type: 'anyone' }] }, 'for two'],
  [{ kind: 'shapes', opponents: [] }, 'for two'],
])('%j cannot be rated', async (settings, cause) => {
  const reply = await ann.post('/games', { ...settings, rated: true });
  expect(refusal(reply)).toEqual([422, 'cannot-be-rated']);
  expect(reply.body.detail).toContain(cause);
  expect((await ann.get('/games')).body.games).toEqual([]);
});

test('a guest sees beforehand that a game is rated, and a rematch keeps that', async () => {
  const { path, invite } = await api.invitedGame({ ann, bob, rated: true });
  expect((await bob.get(path, { 'lawns-link': invite })).body.rated).toBe(true);
  await bob.post(`${path}/join`, { invite });
  await bob.post(`${path}/resign`);
  await ann.post(`${path}/rematch`);
  expect((await bob.get('/games?status=waiting')).body.games).toMatchObject([{ rated: true }]);
});

test('the last shot moves both ratings, and no other shot makes a call for them', async () => {
  const { path, fire } = await api.runningGame({ ann, bob, rated: true });
  for (const cell of YARD_CELLS.slice(0, -1)) await fire(ann, cell);
  expect(api.logs.at(-1)).toMatchObject({ reads: 2, writes: 1 });
  expect((await bob.get(`${path}/ratings`)).body).toEqual({ changes: [] });
  for (let count = 0; count < 2; count++)
    await fire(ann, YARD_CELLS.at(-1), { 'idempotency-key': 'last' });
  expect((await ann.get('/leaderboard')).body).toMatchObject({
    kind: 'lawns',
    players: [
      { id: ann.id, ...WINNER, games: 1 },
      { id: bob.id, ...LOSER, games: 1 },
    ],
    cursor: null,
  });

  await api.work();
  const before = { rating: 1500, deviation: 350, provisional: true };
  expect((await bob.get(`${path}/ratings`)).body.changes).toEqual([
    { seat: 0, before, after: WINNER },
    { seat: 1, before, after: LOSER },
  ]);
  const history = [{ at: '2030-01-01T12:00:00.000Z', rating: WINNER.rating }];
  expect(await ratingsOf(ann)).toEqual({ lawns: { ...WINNER, games: 1, history } });
  expect((await ann.get('/me/export')).body.account.ratings).toEqual(await ratingsOf(ann));
});

test('a no-show loses with no wait for the worker, and if neither comes nobody does', async () => {
  const clock = { secondsPerTurn: 300, onTimeout: 'forfeit' };
  const empty = await api.joinedGame({ ann, bob, clock, rated: true });
  const missed = await api.joinedGame({ ann, bob, clock, rated: true });
  await ann.put(`${missed.path}/lawns`, { lawns: YARD });
  api.wait(6 * MINUTE);
  for (const { path } of [empty, missed]) await bob.put(`${path}/lawns`, { lawns: YARD });
  expect(await ratingsOf(bob)).toMatchObject({ lawns: { ...LOSER, games: 1 } });
  expect((await ann.get(`${empty.path}/ratings`)).body.changes).toEqual([]);
});

test('a league game that is lost on time before any move is not rated', async () => {
  const clock = { secondsPerTurn: 300 };
  const settings = { kind: 'snakes', format: 'knockout', clock, rated: true };
  const { organiser, read } = await aRunningLeague(api, 2, settings);
  await passTime(api, 6 * MINUTE);
  expect((await read()).games).toMatchObject([{ status: 'finished' }]);
  expect(await ratingsOf(organiser)).toEqual({});
});

test('each kind has its own rating, and an unrated game moves none', async () => {
  await win(ann, bob, { rated: false });
  await win(bob, ann, { kind: 'snakes', options: {} });
  expect(Object.keys(await ratingsOf(ann))).toEqual(['snakes']);
  expect([await leaders(), await leaders('?kind=snakes')]).toEqual([[], ['Bob', 'Ann']]);
  expect(refusal(await ann.get('/leaderboard?kind=chess'))).toEqual([422, 'unknown-kind']);
  expect([...(await loadRatingsOf(table, 'snakes', [ann.id, 'nobody'])).values()]).toEqual([
    expect.closeTo(LOSER.rating),
    1500,
  ]);
});

test('the leaderboard follows listing, renaming, blocks, suspension and deletion at once', async () => {
  await win(bob, ann);
  await bob.patch('/me', { listed: false });
  expect(await leaders()).toEqual(['Ann']);
  await bob.patch('/me', { listed: true, name: 'Robert' });
  expect(await leaders()).toEqual(['Robert', 'Ann']);
  await bob.put(`/me/blocks/${ann.id}`);
  expect(await leaders()).toEqual(['Ann']);
  await bob.delete(`/me/blocks/${ann.id}`);

  const suspend = (suspended) =>
    update(table, playerSlot(bob.id), (old) => ({ ...old, suspended }));
  await suspend({ since: 0 });
  expect(await leaders()).toEqual(['Ann']);
  await suspend(undefined);
  expect(await leaders()).toEqual(['Robert', 'Ann']);
  await bob.delete('/me');
  expect(await leaders()).toEqual(['Ann']);
});

test('the leaderboard goes on past a page with nobody to show', async () => {
  await win(ann, bob);
  const strength = { ...NEWCOMER, rating: 2000 };
  await Promise.all(
    range(LIMITS.leaderboardPage).map((n) =>
      update(table, ratingSlot(`gone${n}`, 'lawns'), () => ({
        ...newRating(`gone${n}`, 'lawns'),
        strength,
        games: 1,
      })),
    ),
  );
  const { players, cursor } = (await ann.get('/leaderboard')).body;
  expect([players, await leaders(`?cursor=${cursor}`)]).toEqual([[], ['Ann', 'Bob']]);
});
