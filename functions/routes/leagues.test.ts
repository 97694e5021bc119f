import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { LEAGUE_LIMITS } from '../../shared/limits.ts';
import { made } from '../../test/contract/testing/scene.ts';
import { anApi, refusal, useDatabase, YARD } from '../../test/support/api.ts';
import { anOpenLeague, aRunningLeague, signUpHost } from '../../test/support/leagues.ts';

const embedded = useDatabase();
const KNOCKOUT = { format: 'knockout' };
const LIMITED = { settings: { limitsOff: false } };

describe('setting up', () => {
  test('by default it is a raced round robin of Lawns, with a clock that ends by itself', async () => {
    const ann = await anApi(embedded.database).signUp('Ann');
    const { status, body } = await ann.post('/leagues', { name: ' The  office ' });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      name: 'The office',
      format: 'round-robin',
      status: 'open',
      options: { pace: 'race', first: 0 },
      clock: { onTimeout: 'forfeit', holidays: false, secondsPerGame: 7 * 86_400 },
      players: [{ id: ann.id }],
      inviteUrl: `http://lawns.test/leagues/${body.id}#invite=${body.invite}`,
    });
    const optionsFor = async (options) =>
      (await made(ann.post('/leagues', { name: 'x', options }))).options;
    expect((await optionsFor({ pace: 'turns' })).pace).toBe('turns');
    expect((await optionsFor({ preset: 'salvo' })).pace).toBe('turns');
  });

  test.each([
    [{ kind: 'chess' }, 'unknown-kind'],
    [{ options: { pace: 'race', turn: 'salvo' } }, 'bad-options'],
    [{ options: { hints: true }, rated: true }, 'cannot-be-rated'],
    [{ kind: 'evolution', options: { sandbox: true } }, 'bad-options'],
    [{ clock: { secondsPerTurn: 1 } }, 'bad-clock'],
    [{ clock: { secondsPerTurn: 3600, holidays: true } }, 'bad-clock'],
    [{ clock: { secondsPerTurn: 3600, onTimeout: 'claim' } }, 'bad-clock'],
  ])('%j is refused with %s', async (settings, code) => {
    const ann = await anApi(embedded.database).signUp('Ann');
    expect((await ann.post('/leagues', { name: 'x', ...settings })).body.code).toBe(code);
    expect((await ann.get('/leagues')).body.leagues).toEqual([]);
  });

  test('one key makes one league', async () => {
    const ann = await anApi(embedded.database).signUp('Ann');
    const create = (name) => ann.post('/leagues', { name }, { 'idempotency-key': 'k' });
    const [one, other] = await Promise.all([create('x'), create('x')]);
    expect(one.body.invite).toBe(other.body.invite);
    expect(refusal(await create('y'))).toEqual([422, 'key-reused']);
    expect((await ann.get('/leagues')).body.leagues).toHaveLength(1);
  });

  test('of two racing joins for the last place, one wins', async () => {
    const api = anApi(embedded.database);
    const { path, invite, read } = await anOpenLeague(api, 19);
    const late = [await api.signUp('Yan'), await api.signUp('Zoe')];
    const replies = await Promise.all(late.map((one) => one.post(`${path}/join`, { invite })));
    expect(replies.map(({ body }) => body.code).sort()).toEqual(['league-full', undefined]);
    expect((await read()).players).toHaveLength(20);
    const lists = await Promise.all(late.map((one) => made(one.get('/leagues?current=true'))));
    expect(lists.flatMap(({ leagues }) => leagues)).toHaveLength(1);
  });

  test('all 64 can join at the same moment', async () => {
    const api = anApi(embedded.database);
    const { path, invite, read } = await anOpenLeague(api, 1, KNOCKOUT);
    const guests = await Promise.all(range(63).map((index) => api.signUp(`P${index}`)));
    await Promise.all(guests.map((guest) => made(guest.post(`${path}/join`, { invite }))));
    expect((await read()).players).toHaveLength(64);
  });

  test('its invitation lets a newcomer into a friends-only server, until the start', async () => {
    const { path, invite, link, organiser } = await anOpenLeague(anApi(embedded.database), 3);
    const closed = anApi(embedded.database, { settings: { friendsOnly: true } });
    const signUp = (secret) => closed.anonymous.post('/players', { name: 'New', invite: secret });
    expect((await signUp(`lawns.test${path}%23invite=${invite}`)).status).toBe(201);
    expect(refusal(await signUp(link['lawns-link']))).toEqual([403, 'friends-only']);
    await made(organiser.post(`${path}/start`));
    expect(refusal(await signUp(invite))).toEqual([403, 'friends-only']);
  });

  test('a removed player needs a new invitation, and one who withdrew does not', async () => {
    const { path, invite, players } = await anOpenLeague(anApi(embedded.database), 3);
    const [ann, bob, cat] = players;
    await made(ann.post(`${path}/players/${bob.id}/remove`));
    await made(cat.post(`${path}/withdraw`));
    expect((await bob.post(`${path}/join`, { invite })).body.code).toBe('removed-from-league');
    await made(cat.post(`${path}/join`, { invite }));

    const renewed = await made(ann.post(`${path}/invite`));
    expect((await bob.post(`${path}/join`, { invite })).body.code).toBe('no-such-league');
    await made(bob.post(`${path}/join`, { invite: renewed.inviteUrl }));
  });

  test("the organiser's block keeps a player out, and a member's does not stop a game", async () => {
    const api = anApi(embedded.database);
    const { path, invite, players, gameOf } = await anOpenLeague(api, 3);
    const [ann, bob, cat] = players;
    const dan = await api.signUp('Dan');
    await made(ann.put(`/me/blocks/${dan.id}`));
    await made(bob.put(`/me/blocks/${cat.id}`));
    expect((await dan.post(`${path}/join`, { invite })).body.code).toBe('blocked');
    await made(ann.post(`${path}/start`));
    expect((await gameOf(bob, cat)).status).toBe('active');
  });

  test('a player is in a limited number of unfinished leagues', async () => {
    const ann = await anApi(embedded.database, LIMITED).signUp('Ann');
    const create = () => ann.post('/leagues', { name: 'x' });
    const ids = [];
    for (let count = 0; count < LEAGUE_LIMITS.unfinishedLeagues; count++)
      ids.push((await made(create())).id);
    expect(refusal(await create())).toEqual([409, 'too-many-leagues']);
    await made(ann.post(`/leagues/${ids[0]}/cancel`));
    await made(create());
  });

  test('a league that is never started lapses, and later leaves the current list', async () => {
    const api = anApi(embedded.database);
    const { path, organiser, read } = await anOpenLeague(api, 3);
    const listed = async (query) => (await made(organiser.get(`/leagues${query}`))).leagues.length;
    api.wait(30 * DAY);
    expect(await read()).toMatchObject({ status: 'cancelled', ending: { reason: 'lapsed' } });
    expect((await organiser.post(`${path}/start`)).body.code).toBe('league-over');
    expect(await listed('?current=true')).toBe(1);
    api.wait(7 * DAY);
    expect([await listed('?current=true'), await listed('')]).toEqual([0, 1]);
  });

  test('the list of leagues pages', async () => {
    const api = anApi(embedded.database);
    const ann = await api.signUp('Ann');
    for (const index of range(22)) {
      await made(ann.post('/leagues', { name: String(index) }));
      api.wait(1000);
    }
    const first = await made(ann.get('/leagues'));
    const second = await made(ann.get(`/leagues?cursor=${first.cursor}`));
    const names = [...first.leagues, ...second.leagues].map(({ name }) => Number(name));
    expect([names, second.cursor]).toEqual([range(22).reverse(), null]);
    expect((await made(ann.get('/me/export'))).account.leaguesCursor).toBe(first.cursor);
  });
});

describe('starting', () => {
  test('it needs enough players, and those that the organiser saw', async () => {
    const api = anApi(embedded.database);
    const { path, invite, players, organiser } = await anOpenLeague(api, 2);
    expect((await organiser.post(`${path}/start`)).body.code).toBe('too-few-players');
    await made((await api.signUp('Cat')).post(`${path}/join`, { invite }));
    const seen = { players: players.map(({ id }) => id) };
    expect(refusal(await organiser.post(`${path}/start`, seen))).toEqual([409, 'stale-league']);
  });

  test('two taps make each game once, with both seated and no challenge', async () => {
    const api = anApi(embedded.database);
    const { id, path, invite, players, organiser, read } = await anOpenLeague(api, 4);
    await Promise.all(range(2).map(() => made(organiser.post(`${path}/start`))));
    expect((await read()).games.map(({ status }) => status)).toEqual(Array(6).fill('active'));
    for (const player of players) {
      const { games } = await made(player.get('/games?turn=mine'));
      expect(games).toMatchObject(Array(3).fill({ status: 'active', leagueId: id }));
    }
    const late = await api.signUp('Eve');
    expect((await late.post(`${path}/join`, { invite })).body.code).toBe('league-started');
  });

  test('a tab that shows an open league cannot forfeit games or cancel them', async () => {
    const { path, players } = await aRunningLeague(anApi(embedded.database), 3);
    const [ann, bob] = players;
    for (const act of ['withdraw', 'cancel', `players/${bob.id}/remove`]) {
      expect((await ann.post(`${path}/${act}`, { status: 'open' })).body.code).toBe('stale-league');
    }
  });

  test.each(kinds)('in %s, the first of the two is awaited from the start', async (kind) => {
    const { path, organiser } = await aRunningLeague(anApi(embedded.database), 3, { kind });
    const { games } = await made(organiser.get(path));
    const progress = await made(organiser.get(`${path}/progress`));
    expect(progress.games.map(({ waitingFor }) => waitingFor[0])).toEqual(
      games.map(({ players }) => players[0]),
    );
  });
});

describe('watching', () => {
  test("members, the organiser and a link's holders see a game just as a spectator does", async () => {
    const api = anApi(embedded.database);
    const { path, invite, link, players, gameOf } = await aRunningLeague(api, 4);
    const [ann, bob, cat, dan] = players;
    const game = `/games/${(await gameOf(bob, cat)).id}`;
    for (const player of [bob, cat]) await made(player.put(`${game}/lawns`, { lawns: YARD }));
    const { watchUrl } = await made(bob.put(`${game}/watch-link`));
    const { text } = await api.anonymous.get(game, { 'lawns-link': watchUrl });
    expect(text).not.toContain(YARD[0]);

    const byLinks = () =>
      Promise.all([link, { 'lawns-link': invite }].map((one) => api.anonymous.get(game, one)));
    for (const reply of [await ann.get(game), await dan.get(game), ...(await byLinks())]) {
      expect(reply.text).toBe(text);
    }
    expect((await ann.get(`${game}/chat`)).status).toBe(404);
    expect((await (await api.signUp('Eve')).get(game)).status).toBe(404);

    await made(ann.delete(`${path}/watch-link`));
    await made(ann.put(`${path}/watch-link`));
    expect((await byLinks()).map(({ status }) => status)).toEqual([404, 404]);
  });

  test('it says who is holding things up', async () => {
    const api = anApi(embedded.database);
    const { path, players, gameOf } = await aRunningLeague(api, 3);
    const [ann, bob, cat] = players;
    for (const [one, other] of [
      [ann, bob],
      [ann, cat],
      [bob, cat],
    ]) {
      await made(one.put(`/games/${(await gameOf(one, other)).id}/lawns`, { lawns: YARD }));
    }
    const deadline = new Date(api.services.now() + 3 * DAY).toISOString();
    expect((await made(ann.get(`${path}/progress`))).players).toEqual([
      { playerId: cat.id, games: 2, deadline },
      { playerId: bob.id, games: 1, deadline },
    ]);
  });

  test('a new name shows at once, and look-alikes are told apart', async () => {
    const { players, read } = await aRunningLeague(anApi(embedded.database), 3);
    const [ann, bob] = players;
    await made(bob.patch('/me', { name: 'A\u200bnn', bot: true }));
    expect((await read()).players.map(({ bot }) => bot)).toEqual([undefined, true, undefined]);
    expect((await read()).standings.map(({ label }) => label)).toEqual([
      `Ann (${ann.id.slice(0, 4)})`,
      `A\u200bnn (${bob.id.slice(0, 4)})`,
      'Cat',
    ]);
  });
});

describe('results, with no worker', () => {
  test('each is in the table at once, and the last one finishes the league', async () => {
    const { players, beat, table, read } = await aRunningLeague(anApi(embedded.database), 3);
    const [ann, bob, cat] = players;
    await beat(cat, ann);
    expect(await table()).toEqual(['1 Cat 1', '2 Ann 0', '2 Bob 0']);
    await beat(cat, bob);
    await beat(bob, ann);
    expect(await read()).toMatchObject({ status: 'finished', winners: [cat.id] });
  });

  test('a leader who withdraws forfeits, is listed last and does not win', async () => {
    const league = await aRunningLeague(anApi(embedded.database), 4);
    const { path, players, beat, table, read, gameOf } = league;
    const [ann, bob, cat, dan] = players;
    await beat(dan, ann);
    await beat(dan, bob);
    await made(dan.post(`${path}/withdraw`));
    const forfeited = await made(cat.get(`/games/${(await gameOf(cat, dan)).id}`));
    expect(forfeited.winners).toEqual(forfeited.yourSeats);
    await beat(ann, bob);
    await beat(ann, cat);
    await beat(bob, cat);
    expect(await table()).toEqual(['1 Ann 2', '2 Bob 1', '3 Cat 1', '4 Dan 2']);
    expect((await read()).winners).toEqual([ann.id]);
  });

  test('a knockout has byes, and goes on when a player is removed in mid-round', async () => {
    const league = await aRunningLeague(anApi(embedded.database), 5, { ...KNOCKOUT, rated: true });
    const { path, players, beat, table, read, gameOf } = league;
    const [ann, bob, cat, dan, eve] = players;
    expect((await read()).games).toHaveLength(1);
    await made(ann.post(`${path}/players/${dan.id}/remove`));
    expect((await made(eve.get(`/games/${(await gameOf(dan, eve)).id}`))).rated).toBeFalsy();
    expect((await made(eve.get(`/games/${(await gameOf(ann, eve)).id}`))).rated).toBe(true);
    await beat(eve, ann);
    await beat(cat, bob);
    await beat(cat, eve);
    expect(await table()).toEqual(['1 Cat 2', '2 Eve 2', '3 Ann 0', '3 Bob 0', '5 Dan 0']);
    expect((await read()).bracket.map((round) => round.map(({ decidedBy }) => decidedBy))).toEqual([
      ['bye', 'game', 'bye', 'bye'],
      ['game', 'game'],
      ['game'],
    ]);
  });

  test('a player who has been in many leagues leaves the running one before its games', async () => {
    const { players, organiser, beat, read } = await aRunningLeague(anApi(embedded.database), 3);
    const [ann, bob, cat] = players;
    for (let count = 0; count < 2 * LEAGUE_LIMITS.unfinishedLeagues; count++) {
      const { id } = await made(organiser.post('/leagues', { name: 'x' }));
      await made(organiser.post(`/leagues/${id}/cancel`));
    }
    await beat(ann, bob);
    await beat(bob, cat);
    await made(ann.delete('/me'));
    expect((await read()).winners).toEqual([bob.id]);
  });

  test('a deleted organiser ends an open league, and only leaves a running one', async () => {
    const api = anApi(embedded.database);
    const [open, running] = [await anOpenLeague(api, 3), await aRunningLeague(api, 3)];
    for (const { organiser } of [open, running]) await made(organiser.delete('/me'));
    expect((await open.read()).ending).toEqual({ reason: 'organiser-gone' });
    await running.beat(running.players[1], running.players[2]);
    expect(await running.table()).toEqual(['1 Bob 2', '2 Cat 1', '3 A departed goose 0']);
    expect(JSON.stringify([await open.read(), await running.read()])).not.toContain('Ann');
  });
});

describe('the organiser', () => {
  test('voids a game, and replays one even after the finish', async () => {
    const api = anApi(embedded.database);
    const { path, players, beat, table, read, gameOf } = await aRunningLeague(api, 3);
    const [ann, bob, cat] = players;
    const act = async (what, one, other, body) =>
      ann.post(`${path}/games/${(await gameOf(one, other)).id}/${what}`, body);
    await beat(bob, ann);
    await beat(bob, cat);
    expect((await act('void', bob, cat, { status: 'active' })).body.code).toBe('stale-league');
    await made(act('void', ann, cat, { status: 'active' }));
    expect(await read()).toMatchObject({ status: 'finished', winners: [bob.id] });

    const old = await gameOf(bob, cat);
    api.wait(6 * DAY);
    const reopened = await made(act('replay', bob, cat));
    expect(reopened).toMatchObject({ status: 'running', winners: [] });
    expect(Date.parse(reopened.endsBy)).toBeGreaterThan(api.services.now() + 14 * DAY);
    expect((await ann.post(`${path}/games/${old.id}/replay`)).body.code).toBe('stale-league');
    expect((await made(bob.get(`/games/${old.id}`))).voidedBy).toBe('organiser');
    await beat(cat, bob);
    expect(await table()).toEqual(['1 Cat 1', '2 Bob 1', '3 Ann 0']);

    api.wait(7 * DAY);
    expect((await act('replay', bob, cat)).body.code).toBe('league-over');
  });

  test('cannot undo a rated game of their own, unless they won it or a host has voided it', async () => {
    const api = anApi(embedded.database);
    const { path, players, beat, gameOf } = await aRunningLeague(api, 4, { rated: true });
    const [ann, bob, cat, dan] = players;
    const act = async (what, other) =>
      ann.post(`${path}/games/${(await gameOf(ann, other)).id}/${what}`);
    await beat(bob, ann);
    await beat(ann, cat);
    for (const what of ['void', 'replay']) {
      for (const other of [bob, dan]) {
        expect(refusal(await act(what, other))).toEqual([409, 'organiser-in-game']);
      }
    }
    await made(act('replay', cat));
    await made((await signUpHost(api)).post(`/host/games/${(await gameOf(ann, bob)).id}/void`));
    await made(act('replay', bob));
  });

  test('cannot change a knockout game once the next round has begun', async () => {
    const league = await aRunningLeague(anApi(embedded.database), 4, KNOCKOUT);
    const { path, players, beat, gameOf } = league;
    const [ann, bob, cat, dan] = players;
    await beat(dan, ann);
    const first = `${path}/games/${(await gameOf(ann, dan)).id}`;
    await made(ann.post(`${path}/games/${(await gameOf(bob, cat)).id}/void`));
    expect(await gameOf(bob, dan)).toMatchObject({ round: 2, status: 'active' });
    for (const act of ['void', 'replay']) {
      expect(refusal(await ann.post(`${first}/${act}`))).toEqual([409, 'round-over']);
    }
  });

  test('gives time once for each request, in one game or in all', async () => {
    const api = anApi(embedded.database);
    const { path, organiser, read } = await aRunningLeague(api, 3);
    const { endsBy, games } = await read();
    const extend = (body, key) =>
      organiser.post(`${path}/extend`, body, { 'idempotency-key': key });
    for (let count = 0; count < 2; count++) await made(extend({ seconds: 86_400, endsBy }, 'all'));
    expect((await extend({ seconds: 86_400, endsBy }, 'stale')).body.code).toBe('stale-league');
    await made(extend({ seconds: 86_400, gameId: games[1].id }, 'one'));

    const progress = await made(organiser.get(`${path}/progress`));
    const days = progress.games.map(
      ({ deadline }) => (Date.parse(deadline) - api.services.now()) / DAY,
    );
    expect(days).toEqual([4, 5, 4]);
    expect(Date.parse((await read()).endsBy)).toBeGreaterThanOrEqual(Date.parse(endsBy) + 2 * DAY);
  });

  test('renames the league, and so can a host, which the organiser and the log are told', async () => {
    const api = anApi(embedded.database);
    const { id, path, organiser, read } = await anOpenLeague(api, 2);
    expect((await made(organiser.patch(path, { name: ' Rude ' }))).name).toBe('Rude');
    const host = await signUpHost(api);
    for (const name of ['Kind', 'Kind']) await made(host.patch(`/host/leagues/${id}`, { name }));
    expect((await read()).name).toBe('Kind');
    const acts = [{ type: 'rename-league', oldName: 'Rude', newName: 'Kind' }];
    expect(await made(organiser.get('/me/host-acts'))).toMatchObject({ acts });
    const log = await made(host.get('/host/log'));
    expect(log.acts.filter(({ type }) => type === 'rename-league')).toMatchObject(acts);
  });

  test('nudges once a day', async () => {
    const api = anApi(embedded.database, LIMITED);
    const { path, organiser } = await aRunningLeague(api, 3);
    expect((await made(organiser.post(`${path}/nudge`))).may).not.toContain('nudge');
    api.wait(23 * HOUR);
    const refused = await organiser.post(`${path}/nudge`);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '3600']);
    api.wait(HOUR);
    await made(organiser.post(`${path}/nudge`));
  });

  test('cancels the running games, and sets up one next season of those who stayed', async () => {
    const { id, path, players, gameOf } = await aRunningLeague(anApi(embedded.database), 4);
    const [ann, bob, cat, dan] = players;
    expect((await ann.post(`${path}/next-season`)).body.code).toBe('league-not-over');
    await made(dan.post(`${path}/withdraw`));
    await made(cat.put(`/me/blocks/${ann.id}`));
    expect(await made(ann.post(`${path}/cancel`))).toMatchObject({ winners: [] });
    expect((await made(bob.get(`/games/${(await gameOf(bob, cat)).id}`))).status).toBe('cancelled');

    const [next, again] = await Promise.all(
      range(2).map(() => made(ann.post(`${path}/next-season`))),
    );
    expect(again.id).toBe(next.id);
    expect(next).toMatchObject({ status: 'open', previousSeasonId: id });
    expect(next.players.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
    expect((await made(bob.get(path))).nextSeasonId).toBe(next.id);
    expect((await made(dan.get(path))).nextSeasonId).toBeUndefined();
    const joining = (player) =>
      made(player.post(`/leagues/${next.id}/join`, { invite: next.invite }));
    expect((await joining(bob)).previousSeasonId).toBe(id);
    expect((await joining(dan)).previousSeasonId).toBeUndefined();
    expect((await made(bob.get('/leagues'))).leagues).toHaveLength(2);
  });
});
