import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { LIMITS } from '../../shared/limits.ts';
import { anApi, refusal, useFreshDatabase } from '../../test/support/api.ts';
import { hashOf } from '../secrets.ts';
import { gameKey } from '../store/games.ts';
import { Table } from '../store/table.ts';

const embedded = useFreshDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const challenge = (from, to) => from.post('/games', { opponents: [{ type: 'player', id: to.id }] });
const openGame = async (host) =>
  (await host.post('/games', { opponents: [{ type: 'anyone' }] })).body;
const lobbyOf = async (player) => (await player.get('/lobby')).body.games.map(({ id }) => id);
const people = (...names) => Promise.all(names.map((name) => api.signUp(name)));

async function endedGame(settings) {
  const game = await api.runningGame(settings);
  await game.bob.post(`${game.path}/resign`);
  return game;
}

it('lists an open game in the lobby until someone takes the seat', async () => {
  const [ann, bob, eve] = await people('Ann', 'Bob', 'Eve');
  await ann.post('/games');
  const { id } = await openGame(ann);
  expect(await lobbyOf(bob)).toEqual([id]);
  expect((await bob.post(`/games/${id}/join`)).body.status).toBe('active');
  expect(await lobbyOf(eve)).toEqual([]);
  expect(refusal(await eve.post(`/games/${id}/join`))).toEqual([409, 'seat-taken']);
  expect((await eve.get(`/games/${id}`)).status).toBe(404);
});

describe('a challenge', () => {
  it('is in the list of the one challenged, who alone can accept it', async () => {
    const [ann, bob, eve] = await people('Ann', 'Bob', 'Eve');
    const { id } = (await challenge(ann, bob)).body;
    const [listed] = (await bob.get('/games')).body.games;
    expect(listed).toMatchObject({
      id,
      you: null,
      seats: [{}, { type: 'challenge', playerId: bob.id }],
    });
    expect((await eve.post(`/games/${id}/join`)).status).toBe(404);
    expect((await bob.post(`/games/${id}/join`)).body).toMatchObject({ status: 'active', you: 1 });
  });

  it('is refused past the limit for an hour', async () => {
    api = anApi(embedded.database, { settings: { limitsOff: false } });
    const [ann, bob] = await people('Ann', 'Bob');
    const { id } = (await challenge(ann, bob)).body;
    const table = new Table(embedded.database);
    const count = await table.get({ pk: `limit#${hashOf(ann.id)}`, sk: 'challenge' });
    await table.put({ ...count, data: { ...count.data, uses: LIMITS.challengesAnHour } });
    expect(refusal(await challenge(ann, bob))).toEqual([429, 'too-fast']);
    expect((await bob.get('/games')).body.games).toMatchObject([{ id }]);
    api.wait(HOUR);
    expect((await challenge(ann, bob)).status).toBe(201);
  });

  it('can be declined, and then leaves their list', async () => {
    const [ann, bob] = await people('Ann', 'Bob');
    const { id } = (await challenge(ann, bob)).body;
    await bob.post(`/games/${id}/resign`);
    expect((await ann.get(`/games/${id}`)).body.ending).toEqual({ reason: 'declined' });
    await api.work();
    expect((await bob.get('/games')).body.games).toEqual([]);
  });
});

it('keeps a blocked player from challenging, joining and being heard', async () => {
  const { ann, bob, path } = await endedGame();
  await bob.post(`${path}/chat`, { text: 'Boo' });
  await ann.put(`/me/blocks/${bob.id}`);
  expect(refusal(await challenge(bob, ann))).toEqual([403, 'blocked']);
  expect(refusal(await bob.post(`${path}/rematch`))).toEqual([403, 'blocked']);
  expect((await ann.get(path)).body.rematchId).toBeUndefined();
  const [hers, his] = [await openGame(ann), await openGame(bob)];
  expect(refusal(await bob.post(`/games/${hers.id}/join`))).toEqual([403, 'blocked']);
  expect(await lobbyOf(ann)).not.toContain(his.id);
  expect((await ann.get(`${path}/chat`)).body.lines).toEqual([]);

  await ann.delete(`/me/blocks/${bob.id}`);
  expect((await challenge(bob, ann)).status).toBe(201);
});

describe('a rematch', () => {
  it('is one game even if both click at once, twice', async () => {
    const { ann, bob, path } = await endedGame({ clock: { secondsPerTurn: 600 } });
    const replies = await Promise.all([ann, bob, ann, bob].map((p) => p.post(`${path}/rematch`)));
    const { rematchId } = (await bob.get(path)).body;
    expect(replies.map(({ body }) => body.id)).toEqual(Array(4).fill(rematchId));
    const { games } = (await ann.get('/games?status=unfinished')).body;
    expect(games).toMatchObject([
      { id: rematchId, status: 'active', clock: { secondsPerTurn: 600 } },
    ]);
  });

  it('is completed by whoever asks next, if its game was never stored', async () => {
    const { ann, bob, path } = await endedGame();
    const { id } = (await ann.post(`${path}/rematch`)).body;
    await new Table(embedded.database).delete(gameKey(id));
    expect((await bob.post(`${path}/rematch`)).body).toMatchObject({ id, status: 'waiting' });
    expect((await ann.post(`${path}/rematch`)).body).toMatchObject({ id, status: 'active' });
  });

  it('is for the player with several seats to offer, and the others are told so', async () => {
    const { ann, bob } = await endedGame();
    const opponents = [{ type: 'me' }, { type: 'anyone' }];
    const path = `/games/${(await ann.post('/games', { kind: 'snakes', opponents })).body.id}`;
    await bob.post(`${path}/join`);
    for (const seat of [0, 1]) await ann.post(`${path}/resign?seat=${seat}`);

    expect((await bob.post(`${path}/rematch`)).body).toMatchObject({
      code: 'bad-opponents',
      detail: expect.stringContaining('only they can offer a rematch'),
    });
    const { id } = (await ann.post(`${path}/rematch`)).body;
    expect((await bob.post(`${path}/rematch`)).body).toMatchObject({ id, status: 'active' });
  });

  it('can be offered again after it was declined, but not before the end', async () => {
    const { ann, bob, path } = await endedGame();
    const first = (await ann.post(`${path}/rematch`)).body;
    expect(refusal(await ann.post(`/games/${first.id}/rematch`))).toEqual([409, 'game-not-over']);
    await bob.post(`/games/${first.id}/resign`);
    expect((await bob.post(`${path}/rematch`)).body.id).not.toBe(first.id);
  });
});

it('counts each game once in my record, before the worker and after two at once', async () => {
  const { ann, bob } = await endedGame();
  await endedGame({ ann, bob });
  await endedGame({ ann: bob, bob: ann });
  const record = async () => (await ann.get('/me/opponents')).body.opponents;
  expect(await record()).toMatchObject([{ id: bob.id, wins: 2, losses: 1, draws: 0 }]);
  await Promise.all([api.work(), api.work()]);
  expect(await record()).toMatchObject([{ id: bob.id, wins: 2, losses: 1, draws: 0 }]);
});

it('counts a game once even if the worker archives it while my record is being read', async () => {
  const { ann, bob } = await endedGame();
  const { query } = Table.prototype;
  const spy = vi.spyOn(Table.prototype, 'query').mockImplementation(async function (pk, prefix) {
    if (prefix === 'opponent#') {
      spy.mockRestore();
      await api.work();
      // Counting a second game makes the record forget the first one's id.
      await endedGame({ ann, bob });
      await api.work();
    }
    return query.call(this, pk, prefix);
  });
  onTestFinished(() => spy.mockRestore());
  expect((await ann.get('/me/opponents')).body.opponents).toMatchObject([{ wins: 2 }]);
});

it('counts 45 games of one pair once each, when they end together under two workers', async () => {
  const [ann, bob] = await people('Ann', 'Bob');
  for (let count = 0; count < 45; count++) {
    await bob.post(`${(await api.joinedGame({ ann, bob })).path}/resign`);
  }
  await Promise.all([api.work(), api.work()]);
  expect(await api.work()).toMatchObject({ failed: 0 });
  expect((await ann.get('/me/opponents')).body.opponents).toMatchObject([{ wins: 45 }]);
});

it('lets a watch link show what both know, and no more, until it is closed', async () => {
  const { ann, bob, path, fire } = await api.runningGame();
  const { watchUrl } = (await ann.put(`${path}/watch-link`)).body;
  expect((await bob.get(path)).body.watchUrl).toBe(watchUrl);
  await fire(ann, 'A1');
  const watcher = api.caller({ 'lawns-link': watchUrl });
  const seen = await watcher.get(path);
  expect(seen.body.view.yards[1].grid[0]).toBe('x.........');
  expect(seen.text + (await watcher.get(`${path}/events`)).text).not.toMatch(/#|A1-D1/);
  expect((await watcher.get(`${path}/chat`)).status).toBe(401);
  await bob.delete(`${path}/watch-link`);
  expect((await watcher.get(path)).status).toBe(404);
});

describe('chat', () => {
  it("numbers racing lines without gaps, says a repeat once, and leaves the game's item alone", async () => {
    const { ann, bob, id, path } = await api.runningGame();
    const item = () => new Table(embedded.database).get(gameKey(id));
    const before = await item();
    const say = (player, key) =>
      player.post(`${path}/chat`, { text: `<i>${key}` }, { 'idempotency-key': key });
    await Promise.all([say(ann, 'a'), say(ann, 'a'), say(bob, 'b'), say(ann, 'c')]);
    await bob.post(`${path}/chat`, { honk: true });

    const { lines } = (await bob.get(`${path}/chat`)).body;
    expect(lines.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
    expect(lines.map(({ text }) => text).sort()).toEqual(['<i>a', '<i>b', '<i>c', 'Honk!']);
    expect((await ann.get(`${path}/chat?after=3`)).body.lines).toMatchObject([
      { type: 'honk', seat: 1 },
    ]);
    expect(await item()).toEqual(before);
  });

  it('takes its last line, and then is full', async () => {
    const { ann, id, path } = await api.joinedGame();
    const honk = () => ann.post(`${path}/chat`, { honk: true });
    await honk();
    const table = new Table(embedded.database);
    const [line] = await table.query(gameKey(id).pk, 'chat#');
    await table.put({ ...line, data: { ...line.data, number: LIMITS.chatLines - 1 } });
    expect((await honk()).body.number).toBe(LIMITS.chatLines);
    expect((await honk()).body.code).toBe('chat-full');
  });

  it('refuses a long line, a flood and a stranger', async () => {
    api = anApi(embedded.database, { settings: { limitsOff: false } });
    const { ann, path } = await api.joinedGame();
    const say = (player, text) => player.post(`${path}/chat`, { text });
    expect((await say(ann, 'a'.repeat(501))).body.detail).toContain('500');
    expect((await say(await api.signUp('Eve'), 'Hello')).status).toBe(404);
    for (let count = 0; count < 20; count++) await say(ann, 'Honk');
    expect(refusal(await say(ann, 'Honk'))).toEqual([429, 'too-fast']);
    api.wait(MINUTE);
    expect((await say(ann, 'Honk')).status).toBe(201);
  });
});
