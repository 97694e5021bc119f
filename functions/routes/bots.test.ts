import { expect, test } from 'vitest';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { anApi, refusal, useFreshDatabase } from '../../test/support/api.ts';
import { aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { newContext } from '../context.ts';
import { updateListing } from '../players/bots.ts';
import { loadListedBots } from '../store/bots.ts';
import { loadPlayer } from '../store/players.ts';
import { Table } from '../store/table.ts';

const embedded = useFreshDatabase();
const ACCEPTS = { kinds: ['lawns'], houseRules: ['quick'], minSecondsPerTurn: 3600, rated: false };

const botsFor = async (player) => (await player.get('/lobby')).body.bots;

async function aBot(api, name = 'Robo') {
  const bot = await api.signUp(name);
  await bot.patch('/me', { bot: true });
  return bot;
}

test('a player is in the lobby, with what they accept, for as long as they are a bot', async () => {
  const api = anApi(embedded.database);
  const [ann, robo] = [await api.signUp('Ann'), await aBot(api)];
  await ann.put('/me/accepts', ACCEPTS);
  expect(await botsFor(ann)).toMatchObject([{ id: robo.id, name: 'Robo', accepts: null }]);

  await robo.put('/me/accepts', ACCEPTS);
  await robo.patch('/me', { name: 'Rob' });
  expect(await botsFor(ann)).toMatchObject([{ name: 'Rob', bot: true, accepts: ACCEPTS }]);
  expect((await robo.get('/me/export')).body.account.accepts).toEqual(ACCEPTS);

  await robo.patch('/me', { bot: false });
  expect(await botsFor(ann)).toEqual([]);
  await robo.patch('/me', { bot: true });
  expect(await botsFor(ann)).toMatchObject([{ accepts: ACCEPTS }]);
  await robo.put(`/me/blocks/${ann.id}`);
  expect(await botsFor(ann)).toEqual([]);
});

test('a deleted bot leaves nothing, even of a write that was under way', async () => {
  const api = anApi(embedded.database);
  const [ann, robo] = [await api.signUp('Ann'), await aBot(api)];
  const context = { ...newContext(api.services), table: new Table(embedded.database) };
  const before = await loadPlayer(context.table, robo.id);
  await robo.delete('/me');
  expect(await botsFor(ann)).toEqual([]);
  await api.work();
  await updateListing(context, before, ACCEPTS);
  expect(await loadListedBots(context.table, 10)).toEqual([]);
});

test('the lobby has the bots last heard from, and saying the same again is seldom a write', async () => {
  const api = anApi(embedded.database);
  const oldest = await aBot(api, 'Oldest');
  await oldest.put('/me/accepts', ACCEPTS);
  for (const number of range(LIMITS.lobbyBots)) {
    api.wait(1000);
    await aBot(api, `Bot ${number}`);
  }
  await oldest.put('/me/accepts', ACCEPTS);
  expect(api.logs.at(-1).writes).toBe(0);
  const names = async () => (await botsFor(oldest)).map(({ name }) => name);
  expect(await names()).toEqual(
    range(LIMITS.lobbyBots)
      .map((number) => `Bot ${number}`)
      .reverse(),
  );
  api.wait(HOUR);
  await oldest.put('/me/accepts', ACCEPTS);
  expect((await names())[0]).toBe('Oldest');
});

test.each([
  [{ kinds: ['chess'] }, /"kinds" can have only lawns, /],
  [{ kinds: ['lawns'], houseRules: ['fast'] }, /only quick, classic, salvo or own/],
  [{ kinds: ['mechs'], houseRules: ['quick'] }, /"houseRules" must be empty/],
  [{ kinds: ['lawns'], minSecondsPerTurn: 2, maxSecondsPerTurn: 1 }, /above "maxSecondsPerTurn"/],
])('%j cannot be accepted', async (accepts, detail) => {
  const robo = await aBot(anApi(embedded.database));
  const answer = await robo.put('/me/accepts', accepts);
  expect(refusal(answer)).toEqual([400, 'bad-request']);
  expect(answer.body.detail).toMatch(detail);
});

test('a bot can ask for a total that is longer than any turn', async () => {
  const robo = await aBot(anApi(embedded.database));
  const accepts = { kinds: ['lawns'], minSecondsPerGame: LIMITS.longestGameSeconds };
  expect((await robo.put('/me/accepts', accepts)).body).toEqual(accepts);
});

test('the reason for declining reaches the game, the history and a notice in its language', async () => {
  const api = anApi(embedded.database, { settings: LOOPBACK });
  const [ann, robo, receiver] = [await api.signUp('Ann'), await aBot(api), await aReceiver()];
  await ann.patch('/me', { language: 'de' });
  await ann.post('/me/receivers', { url: receiver.url, type: 'slack' });
  const { id } = (await ann.post('/games', { opponents: [{ type: 'player', id: robo.id }] })).body;
  const decline = (reason) => robo.post(`/games/${id}/decline`, { reason });
  expect(refusal(await decline('you smell'))).toEqual([400, 'bad-request']);
  await decline('too-fast');
  expect(refusal(await decline('later'))).toEqual([409, 'game-over']);
  await api.work();

  const declined = { ending: { reason: 'declined' }, declineReason: 'too-fast' };
  expect((await ann.get(`/games/${id}`)).body).toMatchObject(declined);
  expect((await ann.get('/games?status=ended')).body.games).toMatchObject([declined]);
  expect(receiver.got.at(-1).text).toContain('Ich brauche mehr Zeit.');
});
