import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { nextMove, playMoves } from '../../test/contract/testing/games.ts';
import { made } from '../../test/contract/testing/scene.ts';
import { anApi, useFreshDatabase, YARD, YARD_CELLS } from '../../test/support/api.ts';
import {
  anOpenLeague,
  aRunningLeague,
  passTime,
  signUpHost,
  suspend,
} from '../../test/support/leagues.ts';
import { ratingFaults } from '../../test/support/rating-faults.ts';
import { aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { newContext } from '../context.ts';
import { loadLeague } from '../store/leagues.ts';

const embedded = useFreshDatabase();
const KNOCKOUT = { format: 'knockout' };

const aServer = () => anApi(embedded.database, { random: seeded(1), settings: LOOPBACK });
const passTo = (api, time) => passTime(api, Date.parse(time) - api.services.now());
const errorsIn = ({ logs }) => logs.filter(({ level }) => level !== 'info');

test('a league of twelve ends by its promised date, with no act of the organiser', async () => {
  const api = aServer();
  const { path, players, organiser, read, table } = await anOpenLeague(api, 12);
  const chat = await aReceiver();
  await made(organiser.put(`${path}/receiver`, { url: chat.url }));
  await made(organiser.post(`${path}/start`));
  const [ann, bob, , , , , , hal, ida, jon, kim, lou] = players;
  const { endsBy, games } = await read();
  expect(Date.parse(endsBy) - api.services.now()).toBe(14 * DAY + 15 * MINUTE);

  const gameOf = (...pair) =>
    `/games/${games.find((game) => pair.every(({ id }) => game.players.includes(id))).id}`;
  const place = (one, other) => made(one.put(`${gameOf(one, other)}/lawns`, { lawns: YARD }));
  const fire = (one, other, cell) => made(one.post(`${gameOf(one, other)}/shots`, { cell }));

  // Lou never comes. Hal and Ida forget their game together, and Ann and Bob never finish theirs.
  // In the other games the earlier to join wins, except that Kim beats Ann.
  const regulars = players.slice(0, 9);
  for (const [index, one] of regulars.entries()) {
    await place(one, lou);
    for (const other of regulars.slice(index + 1)) {
      if (one !== hal && other !== bob) await made(other.post(`${gameOf(one, other)}/resign`));
    }
  }
  await Promise.all([place(ann, kim), place(kim, ann)]);
  for (const cell of YARD_CELLS) await fire(kim, ann, cell);
  await passTime(api, DAY);
  await made(kim.post(`${path}/withdraw`));
  await passTime(api, DAY);
  await made(jon.delete('/me'));
  await made(ida.put('/me/holiday', { days: 10 }));
  await Promise.all([place(ann, bob), place(bob, ann)]);
  await passTime(api, 2 * DAY);
  await Promise.all([fire(ann, bob, 'A1'), fire(bob, ann, 'A1')]);
  expect((await read()).status).toBe('running');
  await passTo(api, endsBy);

  expect(await read()).toMatchObject({ status: 'finished', endsBy, winners: [bob.id] });
  expect(await table()).toEqual([
    ...['1 Bob 10', '2 Ann 9', '3 Cat 9', '4 Dan 8', '5 Eve 7', '6 Fay 6', '7 Gus 5'],
    ...['8 Hal 3', '8 Ida 3', '10 Lou 2', '11 A departed goose 1', '12 Kim 1'],
  ]);
  expect(
    chat
      .events()
      .map(({ type }) => type.replace('league.', ''))
      .join(' '),
  ).toBe('start digest digest digest digest finish');
  expect(errorsIn(api)).toEqual([]);
});

test('a knockout whose players use all their time ends by its promised date', async () => {
  const api = aServer();
  const clock = { secondsPerTurn: 3600, secondsPerGame: 3600 };
  const settings = { ...KNOCKOUT, kind: 'snakes', clock };
  const { path, players, organiser, read } = await aRunningLeague(api, 4, settings);
  const { startedAt, endsBy } = await read();
  for (const round of [1, 2]) {
    const { games } = await made(organiser.get(`${path}/progress`));
    await passTime(api, Date.parse(games[0].deadline) - api.services.now() - 1000);
    for (const { id, waitingFor } of games) {
      const mover = players.find((player) => player.id === waitingFor[0]);
      while ((await made(mover.get(`/games/${id}`))).waitingFor[0] === 0) {
        await playMoves({ id, players: [mover] }, 1, seeded(round));
      }
    }
    await passTime(api, HOUR + 5 * MINUTE);
  }
  const { endedAt, ...finished } = await read();
  expect(finished).toMatchObject({ status: 'finished', endsBy });
  expect(Date.parse(endedAt) - Date.parse(startedAt)).toBeGreaterThan(4 * HOUR);
  expect(Date.parse(endedAt)).toBeLessThan(Date.parse(endsBy));
});

describe.each(kinds)('in %s', (kind) => {
  test('a no-show loses, and two no-shows both score nothing', async () => {
    const api = aServer();
    const { players, read, table, gameOf } = await aRunningLeague(api, 3, { kind });
    const [ann, bob, cat] = players;
    const random = seeded(1);
    for (const other of [bob, cat]) {
      const { id, players: seats } = await gameOf(ann, other);
      const seat = seats.indexOf(ann.id);
      while ((await made(ann.get(`/games/${id}`))).waitingFor.includes(seat)) {
        const next = await nextMove({ id, players: [ann] }, random, seat);
        await made(ann.post(`/games/${id}/moves`, next.move));
      }
    }
    await passTo(api, (await read()).endsBy);
    expect(await table()).toEqual(['1 Ann 2', '2 Bob 0', '2 Cat 0']);
  });

  test('the higher seed goes on if neither comes, round after round', async () => {
    const api = aServer();
    const { players, read } = await aRunningLeague(api, 3, { ...KNOCKOUT, kind });
    await passTo(api, (await read()).endsBy);
    const { status, winners, games } = await read();
    expect([status, winners]).toEqual(['finished', [players[0].id]]);
    expect(games[1].players).toEqual([players[1].id, players[0].id]);
  });
});

test('a game in which nobody moved says so, and is in no record', async () => {
  const api = aServer();
  const { players, read } = await aRunningLeague(api, 3, { kind: 'snakes' });
  const [ann] = players;
  await passTo(api, (await read()).endsBy);
  const { games } = await made(ann.get('/games?status=finished'));
  expect(games.map(({ unplayed }) => unplayed)).toEqual([true, true]);
  expect((await made(ann.get(`/players/${ann.id}`))).stats.results).toEqual({});
  const { opponents } = await made(ann.get('/me/opponents'));
  expect(opponents.filter(({ wins, losses }) => wins + losses > 0)).toEqual([]);
});

describe('a suspension', () => {
  test('counts as leaving, and a league runs on without its organiser', async () => {
    const api = aServer();
    const { path, players, beat, table, read } = await aRunningLeague(api, 3);
    const [ann, bob, cat] = players;
    await beat(ann, bob);
    await suspend(api, ann);
    await api.work();
    expect((await ann.post(`${path}/cancel`)).status).toBe(403);
    const { may, games } = await made(ann.get(path));
    expect([may, games.flatMap((game) => game.may)]).toEqual([[], []]);
    await beat(cat, bob);
    expect(await table()).toEqual(['1 Cat 2', '2 Bob 0', '3 Ann 1']);
    expect(await read()).toMatchObject({
      status: 'finished',
      players: [{ left: 'suspended' }, {}, {}],
    });
  });

  test('takes a player off an open league, and cancels one that they organise', async () => {
    const api = aServer();
    const { players, read } = await anOpenLeague(api, 3);
    await suspend(api, players[2]);
    await api.work();
    expect(await read()).toMatchObject({ status: 'open', playerCount: 2 });
    await suspend(api, players[0]);
    await api.work();
    expect((await read()).ending).toEqual({ reason: 'organiser-gone' });
  });

  test('is noticed at the start, although the worker has not run', async () => {
    const api = aServer();
    const { path, players, organiser, table } = await anOpenLeague(api, 3);
    await suspend(api, players[2]);
    await made(organiser.post(`${path}/start`));
    expect(await table()).toEqual(['1 Ann 1', '1 Bob 1', '3 Cat 0']);
  });
});

test('only a player who left by choice is said to have resigned', async () => {
  const api = aServer();
  const { path, players, gameOf } = await aRunningLeague(api, 4);
  const [ann, bob, cat, dan] = players;
  await made(bob.post(`${path}/withdraw`));
  await made(ann.post(`${path}/players/${cat.id}/remove`));
  await suspend(api, dan);
  await api.work();
  const reasons = [];
  for (const leaver of [bob, cat, dan]) {
    const { id } = await gameOf(ann, leaver);
    reasons.push((await ann.get(`/games/${id}`)).body.ending.reason);
  }
  expect(reasons).toEqual(['resigned', 'removed', 'removed']);
});

describe("a host's voiding", () => {
  const voidAsHost = async (api, { id }) =>
    made((await signUpHost(api)).post(`/host/games/${id}/void`));

  test('takes a result out of the table and the ratings, even long after the finish', async () => {
    const api = aServer();
    const { id, players, beat, table, gameOf } = await aRunningLeague(api, 3, { rated: true });
    const [ann, bob, cat] = players;
    await beat(ann, bob);
    await beat(ann, cat);
    await beat(bob, cat);
    await passTime(api, 30 * DAY);
    await voidAsHost(api, await gameOf(ann, cat));
    await voidAsHost(api, await gameOf(ann, bob));

    expect(await table()).toEqual(['1 Bob 1', '2 Ann 0', '2 Cat 0']);
    const { league } = await loadLeague(newContext(api.services).table, id);
    const announced = league.log.flatMap(({ type, playerIds }) =>
      type === 'winner' ? playerIds : [],
    );
    expect(announced).toEqual([ann.id, bob.id]);
    expect((await made(bob.get(`/players/${bob.id}`))).ratings.lawns.games).toBe(1);
    expect(await ratingFaults(embedded.database)).toEqual([]);
  });

  test('sends the higher seed on from a running game, and changes no round that is over', async () => {
    const api = aServer();
    const { players, beat, gameOf, read } = await aRunningLeague(api, 4, KNOCKOUT);
    const [ann, bob, cat, dan] = players;
    await beat(dan, ann);
    await voidAsHost(api, await gameOf(bob, cat));
    await voidAsHost(api, await gameOf(ann, dan));
    await beat(dan, bob);
    expect((await read()).winners).toEqual([dan.id]);
  });
});

test('a knockout is seeded by rating in its own kind, and a rated one moves ratings', async () => {
  const api = aServer();
  const league = await anOpenLeague(api, 3, { ...KNOCKOUT, rated: true });
  const [ann, bob, cat] = league.players;
  async function win(winner, loser, more) {
    const { path } = await api.joinedGame({ ann: winner, bob: loser, rated: true, ...more });
    await made(loser.post(`${path}/resign`));
  }
  await win(cat, ann);
  await win(ann, bob, { kind: 'snakes', options: {} });
  const { players, bracket } = await made(ann.post(`${league.path}/start`));
  expect(players.map(({ seed, name }) => `${seed} ${name}`)).toEqual(['1 Cat', '2 Bob', '3 Ann']);
  expect(bracket[0][0]).toMatchObject({ winner: cat.id, decidedBy: 'bye' });

  await league.beat(bob, ann);
  const { rating, games } = (await made(bob.get(`/players/${bob.id}`))).ratings.lawns;
  expect([rating > 1500, games]).toEqual([true, 1]);
});

test("an outage costs nobody a game or an open league, and moves the league's date", async () => {
  const api = aServer();
  const { read } = await aRunningLeague(api, 3);
  const open = await anOpenLeague(api, 2);
  const { endsBy } = await read();
  await api.work();
  await api.sleep(40 * DAY);
  await api.work();
  const after = await read();
  expect(after.games.map(({ status }) => status)).toEqual(['active', 'active', 'active']);
  expect(Date.parse(after.endsBy) - Date.parse(endsBy)).toBeGreaterThan(39 * DAY);
  expect((await open.read()).status).toBe('open');
});
