import { beforeEach, expect, it } from 'vitest';
import { exportAll } from '../shared/api/client/export.ts';
import { createClient } from '../shared/api/client/index.ts';
import { allBests, allOpponents } from '../shared/api/client/pages.ts';
import { range } from '../shared/engine/core/lists.ts';
import { anApi, ORIGIN, refusal, useFreshDatabase } from '../test/support/api.ts';
import { fillByKey, ITEMS_A_PAGE, keyIn, Page } from './paging.ts';
import { newId } from './secrets.ts';
import { bestSlot } from './store/bests.ts';
import { gameKey, gameSlot, loadGame } from './store/games.ts';
import { newOpponent, opponentSlot } from './store/opponents.ts';
import { Table } from './store/table.ts';

const MB = 1_000_000;

const embedded = useFreshDatabase();
let api, table, ann, client, sizes;
beforeEach(async () => {
  api = anApi(embedded.database);
  table = new Table(embedded.database);
  ann = await api.signUp('Ann');
  sizes = [];
  async function fetch(url) {
    const { text, status, headers } = await ann.get(String(url).split('/api/v1')[1]);
    sizes.push(Buffer.byteLength(text));
    return new Response(text, { status, headers });
  }
  client = createClient({ url: ORIGIN, token: ann.token, fetch });
});

const store = (slot, value) => table.put({ ...slot.write(value), ...slot.key, revision: 1 });

/** Lines of 2 kB each. */
async function chatter(id, lines) {
  await ann.post(`/games/${id}/chat`, { text: '🪿'.repeat(500) });
  const [first] = await table.query(gameKey(id).pk, 'chat#');
  for (let number = 2; number <= lines; number++) {
    const sk = `chat#${String(number).padStart(9, '0')}`;
    await table.put({ ...first, sk, data: { ...first.data, number } });
  }
}

/** A sandbox with the whole deck in one hand and many animals, which lists thousands of moves. */
async function crowdedSandbox() {
  const settings = { options: { sandbox: true, first: 0 }, opponents: [{ type: 'me' }] };
  let game = (await ann.post('/games', { kind: 'evolution', ...settings })).body;
  async function play(type) {
    const move = game.moves.find((move) => move.type === type);
    if (move) ({ game } = (await ann.post(`/games/${game.id}/moves`, move)).body);
    return move;
  }
  while (await play('pick'));
  await play('animal');
  await play('pass');
  for (let count = 1; count < 25; count++) await play('animal');
  return game;
}

it('pages the list of games by bytes, and leaves none out', async () => {
  const { id: ended } = (await ann.post('/games')).body;
  await ann.post(`/games/${ended}/resign`);
  await api.work();
  const sandbox = await crowdedSandbox();
  const model = await loadGame(table, sandbox.id);
  const copies = range(Math.ceil((1.2 * MB) / JSON.stringify(sandbox).length)).map(newId);
  for (const id of copies) {
    await store(gameSlot(id), { ...model, game: { ...model.game, id } });
    await table.put({ pk: `player#${ann.id}`, sk: `game#${id}` });
  }

  const unfinished = [sandbox.id, ...copies];
  for (const [query, expected] of [
    [{}, [...unfinished, ended]],
    [{ turn: 'mine' }, unfinished],
  ]) {
    const ids = [];
    for await (const { id } of client.games(query)) ids.push(id);
    expect(ids.sort()).toEqual(expected.sort());
  }
  expect(sizes).toHaveLength(4);
  expect(Math.max(...sizes)).toBeLessThan(MB);
});

it('pages an export by bytes, and gives a game that is larger than a page one of its own', async () => {
  const lines = new Map();
  for (const [count, hasEnded] of [
    [250, false],
    [250, false],
    [520, true],
    [250, true],
    [250, true],
  ]) {
    const { id } = (await ann.post('/games')).body;
    lines.set(id, count);
    await chatter(id, count);
    api.wait(1000);
    if (hasEnded) await ann.post(`/games/${id}/resign`);
  }
  await api.work();

  const { games } = await exportAll(client);
  expect(new Map(games.map(({ game, chat }) => [game.id, chat.length]))).toEqual(lines);
  expect(sizes.filter((size) => size > MB)).toHaveLength(1);
  expect(Math.max(...sizes)).toBeLessThan(1.1 * MB);
});

it('pages opponents and bests, in their own lists and in an export', async () => {
  const name = '👨‍👩‍👧‍👦'.repeat(29);
  const opponents = range(1300).map(() => newOpponent({ id: newId(), name }));
  for (const opponent of opponents) await store(opponentSlot(ann.id, opponent.id), opponent);
  for (const score of range(1100)) {
    const category = `custom:${score}:${name}`;
    const options = { difficulty: { shapes: 1, colours: 1, sizes: 1, levels: 1, hints: 0 } };
    const best = { kind: 'shapes', category, score, options, gameId: newId() };
    await store(bestSlot(ann.id, best), best);
  }
  // Not yet archived, so this opponent is in no item.
  const { bob, path } = await api.runningGame({ ann });
  await bob.post(`${path}/resign`);

  const { account, games } = await exportAll(client);
  const lists = { opponents: await allOpponents(client), bests: await allBests(client) };
  for (const { opponents: shown, bests } of [account, lists]) {
    expect(shown.map(({ id }) => id).sort()).toEqual(
      [bob, ...opponents].map(({ id }) => id).sort(),
    );
    expect(bests.map(({ score }) => score).sort((a, b) => a - b)).toEqual(range(1100));
  }
  expect(lists.opponents[0].id).toBe(bob.id);
  expect(games).toHaveLength(1);
  expect(Math.max(...sizes)).toBeLessThan(MB);
});

it("goes by the table's order of keys, and stops at the most items that were read", () => {
  const keys = ['a', '\uff21', '🪿'];
  const byKey = new Map(keys.toReversed().map((key) => [key, key]));
  expect(fillByKey(new Page(), byKey, 'a').entries).toEqual(keys.slice(1));

  const many = new Map(range(ITEMS_A_PAGE + 1).map((index) => [String(10_000 + index), index]));
  const { cursor } = fillByKey(new Page(), many);
  expect(fillByKey(new Page(), many, keyIn(cursor))).toEqual({ entries: [ITEMS_A_PAGE] });
});

it('refuses a cursor that it did not give', async () => {
  for (const path of ['/games', '/me/export', '/me/opponents', '/me/bests']) {
    for (const cursor of ['u!', 'YWFh'.repeat(345)]) {
      expect(refusal(await ann.get(`${path}?cursor=${cursor}`)), path).toEqual([
        400,
        'bad-request',
      ]);
    }
  }
});
