import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { anApi, useFreshDatabase } from '../../test/support/api.ts';
import { addReceiver, aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { gameKey } from '../store/games.ts';
import { Table, Unavailable } from '../store/table.ts';

const embedded = useFreshDatabase();

async function aChat() {
  const api = anApi(embedded.database, { settings: LOOPBACK });
  const { ann, bob, id, path } = await api.runningGame();
  await api.work();
  const receiver = await aReceiver();
  await addReceiver(ann, receiver);
  return {
    api,
    ann,
    bob,
    id,
    path,
    say: (text, headers?) => bob.post(`${path}/chat`, { text }, headers),
    readUpTo: (number) => ann.put(`${path}/chat/read`, { number }),
    unreadBy: async (player) => (await player.get('/games')).body.games[0].unreadChat,
    async noticesAMinuteLater() {
      api.wait(MINUTE);
      await api.work();
      return receiver.events().filter(({ type }) => type === 'game.chat');
    },
  };
}

test("another player's lines are counted in the list until they are marked as read", async () => {
  const { ann, bob, path, say, readUpTo, unreadBy } = await aChat();
  await say('One', { 'idempotency-key': 'one' });
  await say('One', { 'idempotency-key': 'one' });
  await say('Two');
  expect([await unreadBy(ann), await unreadBy(bob)]).toEqual([2, undefined]);
  expect((await ann.get(`${path}/chat`)).body).toMatchObject({ read: 0, more: false });

  expect((await readUpTo(1)).status).toBe(204);
  expect(await unreadBy(ann)).toBe(1);
  await readUpTo(2);
  await readUpTo(1);
  expect(await unreadBy(ann)).toBeUndefined();
  expect((await ann.get(`${path}/chat`)).body.read).toBe(2);
});

test('a line that is sent again after it was read stays read', async () => {
  const { ann, say, readUpTo, unreadBy, noticesAMinuteLater } = await aChat();
  const first = await say('One', { 'idempotency-key': 'one' });
  await readUpTo(1);
  expect((await say('One', { 'idempotency-key': 'one' })).body).toEqual(first.body);
  expect(await unreadBy(ann)).toBeUndefined();
  expect(await noticesAMinuteLater()).toEqual([]);
});

test('a line whose first request failed part-way becomes unread when it is sent again', async () => {
  const { ann, say, unreadBy } = await aChat();
  const { putIfAt } = Table.prototype;
  const failing = vi.spyOn(Table.prototype, 'putIfAt').mockImplementation(function (at, item) {
    if (item.sk.startsWith('unread#')) throw new Unavailable();
    return putIfAt.call(this, at, item);
  });
  const first = await say('One', { 'idempotency-key': 'one' });
  failing.mockRestore();
  expect([first.status, await unreadBy(ann)]).toEqual([503, undefined]);
  await say('One', { 'idempotency-key': 'one' });
  expect(await unreadBy(ann)).toBe(1);
});

test('a notice of chat in an unreadable game is given up', async () => {
  const { api, id, say, noticesAMinuteLater } = await aChat();
  await say('One');
  await new Table(embedded.database).put({ ...gameKey(id), packed: 'damaged' });
  expect(await noticesAMinuteLater()).toEqual([]);
  expect(await api.work()).toMatchObject({ due: 0, failed: 0 });
});

test('a run of unread lines brings one notice, which does not quote them', async () => {
  const { say, readUpTo, noticesAMinuteLater } = await aChat();
  await say('Read at once');
  await readUpTo(1);
  expect(await noticesAMinuteLater()).toEqual([]);

  await say('A secret');
  await say('Another');
  const [notice, ...more] = await noticesAMinuteLater();
  expect([notice.data.body, more]).toEqual(['There is something to read in Lawns with Bob.', []]);
  await say('Still unread');
  expect(await noticesAMinuteLater()).toHaveLength(1);

  await readUpTo(4);
  await say('News again');
  expect(await noticesAMinuteLater()).toHaveLength(2);
});

test.each([
  ['is blocked', ({ ann, bob }) => ann.put(`/me/blocks/${bob.id}`)],
  ['is deleted', ({ bob }) => bob.delete('/me')],
])('a line whose author %s is not unread, and brings no notice', async (_, silence) => {
  const chat = await aChat();
  await chat.say('Before');
  await silence(chat);
  await chat.say('After');
  expect(await chat.noticesAMinuteLater()).toEqual([]);
  expect(await chat.unreadBy(chat.ann)).toBeUndefined();
});

test('a full chat of the longest lines comes in answers of under a megabyte', async () => {
  const { ann, bob, id, path } = await aChat();
  const table = new Table(embedded.database);
  const text = '🪿'.repeat(LIMITS.chatLineLength);
  for (const number of range(650).map((index) => index + 1)) {
    const data = { number, playerId: bob.id, type: 'text', text, at: 0 };
    await table.put({ pk: `game#${id}`, sk: `chat#${String(number).padStart(9, '0')}`, data });
  }
  const queries = vi.spyOn(Table.prototype, 'query');
  const first = await ann.get(`${path}/chat`);
  const linesRead = queries.mock.settledResults.flatMap(({ value }) => value).length;
  queries.mockRestore();
  expect(linesRead).toBeLessThan(650);
  expect(first.body.read).toBe(650);
  expect(Buffer.byteLength(first.text)).toBeLessThan(1_000_000);
  const rest = await ann.get(`${path}/chat?after=${first.body.lines.at(-1).number}`);
  expect([first.body.more, rest.body.more]).toEqual([true, false]);
  expect(first.body.lines.length + rest.body.lines.length).toBe(650);
});
