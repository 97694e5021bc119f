import { openDB } from 'idb';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { ConnectionError } from '../../shared/api/client/index.ts';
import { gameSummary } from '../../shared/api/game.ts';
import { review } from '../../shared/engine/analysis/review.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { YARD } from '../../test/support/lawns/game.ts';
import { startTestServer } from '../../test/support/local-server.ts';
import { aTab, failureOf } from './testing/device.ts';
import keptEntry from './testing/kept-0.2.0.json' with { type: 'json' };

const SHARED = { opponents: [{ type: 'me', name: 'Tom' }], seatName: 'Ann', options: { first: 0 } };
const STALE = [412, 'stale-game'];
const fire = (cell) => ({ type: 'fire', cell });
const bitesIn = ({ view }) => view.yards[1].grid[0].slice(0, 4);

/** Both have placed `YARD`, so the first seat keeps the turn from A1 to D1. */
async function aGame(tab = aTab()) {
  const id = await tab.games.create({ name: 'Ann' }, SHARED);
  const transport = tab.games.transport(id);
  for (const seat of [0, 1]) await transport.move({ type: 'place', lawns: YARD }, { seat });
  return { ...tab, id, transport };
}

async function inAnotherTab(id, options) {
  const tab = aTab(options);
  const transport = tab.games.transport(id);
  await transport.read();
  return { ...tab, transport };
}

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

afterEach(() => vi.restoreAllMocks());

describe('two tabs', () => {
  it('make one of two moves that come at once, and tell the other tab', async () => {
    const { id, transport: one } = await aGame();
    const { transport: other } = await inAnotherTab(id);
    const results = await Promise.all([
      failureOf(one.move(fire('A1'), {})),
      failureOf(other.move(fire('B1'), {})),
    ]);
    expect(results).toEqual(expect.arrayContaining(['no failure', STALE]));
    expect(bitesIn(await other.read())).toBe(results[0] === 'no failure' ? 'x...' : '.x..');
  });

  it('take turns once each has caught up', async () => {
    const { id, transport: one } = await aGame();
    const { transport: other } = await inAnotherTab(id);
    await one.move(fire('A1'), {});
    expect(await failureOf(other.resign({}))).toEqual(STALE);
    await other.visit({}, null, {});
    await other.move(fire('B1'), {});
    expect(bitesIn(await one.read())).toBe('xx..');
  });

  it('cannot bring a deleted game back', async () => {
    const { id, transport } = await aGame();
    const { store } = aTab();
    await store.delete(id);
    expect(await failureOf(transport.move(fire('A1'), {}))).toEqual([404, 'not-on-device']);
    expect(await store.list()).not.toContainEqual(expect.objectContaining({ id }));
  });
});

describe('storage', () => {
  it('that is full holds up no move, and catches up once there is room', async () => {
    const { id, transport, store } = await aGame();
    const full = fillStorage();
    await transport.move(fire('A1'), {});
    expect(store.unsaved).toMatchObject([{ id }]);
    expect(bitesIn(await transport.read())).toBe('x...');
    expect(bitesIn(await aTab().games.transport(id).read())).toBe('....');

    full.mockRestore();
    await transport.move(fire('B1'), {});
    expect(store.unsaved).toEqual([]);
    expect(bitesIn(await aTab().games.transport(id).read())).toBe('xx..');
  });

  it('whose connection was lost while the tab slept is opened again, unnoticed', async () => {
    const { id, transport, store } = await aGame();
    const loseConnection = () =>
      vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      });
    loseConnection();
    expect(await store.list()).toContainEqual(expect.objectContaining({ id }));
    loseConnection();
    await transport.move(fire('A1'), {});
    expect(bitesIn(await aTab().games.transport(id).read())).toBe('x...');
  });

  it('never lets unsaved moves replace those that another tab has stored', async () => {
    const { id, transport, store } = await aGame();
    const full = fillStorage();
    await transport.move(fire('A1'), {});
    full.mockRestore();
    const { transport: other } = await inAnotherTab(id);
    await other.move(fire('D1'), {});
    await transport.move(fire('B1'), {});
    expect([bitesIn(await transport.read()), bitesIn(await other.read())]).toEqual([
      'xx..',
      '...x',
    ]);
    expect(store.unsaved).toMatchObject([{ id }]);
  });

  it('that is forbidden still lets a game be played, listed and saved to a file', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Forbidden', 'SecurityError');
    });
    const { id, transport, store, games } = await aGame();
    await transport.move(fire('A1'), {});
    expect(await store.list()).toMatchObject([{ id }]);
    expect(await openRecord(await games.storedRecord(id))).toMatchObject({ status: 'active' });
    expect(await failureOf(aTab().games.transport(id).read())).toEqual([422, 'unreadable']);
  });

  // The file is what version 0.2.0 wrote to IndexedDB. It must never be edited.
  it('of the first release with such games is listed, and played on', async () => {
    const { games, store } = aTab();
    await store.write({ ...keptEntry, revision: 1 });
    const listed = (await store.list()).find(({ id }) => id === keptEntry.id);
    expect(gameSummary.parse(listed)).toMatchObject({ kind: 'lawns', status: 'active' });
    const { game } = await games.transport(keptEntry.id).move(fire('B1'), { seat: 0 });
    expect(bitesIn(game)).toBe('xx..');
    expect(game.seats.map(({ seatName }) => seatName)).toEqual(['Ann', 'Tom']);
  });

  it('keeps a game of a newer release untouched, and can still give its file', async () => {
    const { id, transport, games } = await aGame();
    const database = await openDB('game-of-lawns');
    const entry = await database.get('games', id);
    entry.saved.record.rulesVersion = 99;
    await database.put('games', entry);
    expect(await failureOf(transport.move(fire('A1'), {}))).toEqual([422, 'newer-record']);
    expect(await games.storedRecord(id)).toEqual(entry.saved.record);
    database.close();
  });
});

describe('moving a game to the server', () => {
  let server;
  beforeAll(async () => void (server = await startTestServer()));
  afterAll(() => server.close());

  const newPlayer = async () => (await server.signUp('Ann')).client;
  const unfinished = async (client) => (await client.listGames({ status: 'unfinished' })).games;

  it('makes one practice game, however many ask, and sends other tabs after it', async () => {
    const client = await newPlayer();
    const { id, transport, games, store } = await aGame();
    await transport.move({ type: 'plan', cells: ['J9'] }, { seat: 1 });
    const { game } = await transport.move(fire('A1'), { seat: 0 });
    const onmoved = vi.fn();
    const other = await inAnotherTab(id, { onmoved });

    const ids = await Promise.all([games, other.games].map((one) => one.moveToServer(id, client)));
    ids.push(await games.moveToServer(id, client));
    const [moved, ...more] = await unfinished(client);
    expect([ids, more]).toEqual([[moved.id, moved.id, moved.id], []]);
    expect(moved).toMatchObject({ practice: true, view: game.view, yourSeats: [0, 1] });
    expect(moved.seats.map(({ seatName }) => seatName)).toEqual(['Ann', 'Tom']);
    expect((await client.fire(moved.id, 'J10')).game.view.yards[0].lastShots).toEqual(['J9']);

    expect(await failureOf(other.transport.move(fire('B1'), {}))).toEqual([404, 'moved']);
    expect(onmoved).toHaveBeenCalledWith(id, moved.id);
    expect(await store.list()).not.toContainEqual(expect.objectContaining({ id }));
  });

  it.each(kinds)('takes a game of %s just as it stands', async (kind) => {
    const client = await newPlayer();
    const { games } = aTab();
    const opponents = kind === 'shapes' ? [] : [{ type: 'bot', level: 'easy' }];
    const options = kind === 'evolution' ? { sets: ['base', 'time-to-fly'] } : {};
    const id = await games.create({ name: 'Ann' }, { kind, opponents, options });
    const { view, moves } = await games.transport(id).read();
    const moved = await client.getGame(await games.moveToServer(id, client));
    expect([moved.practice, moved.view, moved.moves]).toEqual([true, view, moves]);
  });

  it('leaves the game playable if the answer is lost, and a second try finds the first', async () => {
    const client = await newPlayer();
    const { id, transport, games } = await aGame();
    const losing = {
      request: async (...call) => {
        await client.request(...call);
        throw new ConnectionError('timeout', 'No answer.', null, null);
      },
    };
    await expect(games.moveToServer(id, losing)).rejects.toThrow(ConnectionError);
    expect(await transport.read()).toMatchObject({ status: 'active' });
    const movedTo = await games.moveToServer(id, client);
    expect(await unfinished(client)).toMatchObject([{ id: movedTo }]);
  });

  it('gives way to a move that another tab makes meanwhile', async () => {
    const client = await newPlayer();
    const { id, transport } = await aGame();
    const slow = {
      ...client,
      request: (...call) => transport.move(fire('A1'), {}).then(() => client.request(...call)),
    };
    expect(await failureOf(aTab().games.moveToServer(id, slow))).toEqual(STALE);
    expect(bitesIn(await transport.read())).toBe('x...');
    expect(await unfinished(client)).toEqual([]);
  });
});

it('reviews an ended game as the server would', async () => {
  const { id, transport, games } = await aGame();
  for (const cell of ['A1', 'J10']) await transport.move(fire(cell), {});
  expect(await failureOf(games.record(id))).toEqual([409, 'game-not-over']);
  await transport.resign({});
  let reviewed = { moves: [], complete: false };
  while (!reviewed.complete) reviewed = await games.review(id, reviewed.moves);
  expect(reviewed).toEqual(review(await openRecord(await games.record(id))));
});

it('shows its player’s own goose, in a rematch and when played on too', async () => {
  const owner = { name: 'Ann', goose: { plumage: 'pink', accessory: 'cap' } };
  const { games } = aTab();
  const id = await games.create(owner, { opponents: [{ type: 'bot', level: 'easy' }] });
  const playedOn = await games.playOn(owner, await games.storedRecord(id), {});
  await games.transport(id).resign({});
  for (const one of [id, playedOn, (await games.transport(id).rematch()).id]) {
    expect((await games.transport(one).read()).seats[0]).toMatchObject(owner);
  }
});

it('refuses a seat for somebody on another device', async () => {
  const creating = aTab().games.create({ name: 'Ann' }, { opponents: [{ type: 'invite' }] });
  expect(await failureOf(creating)).toEqual([422, 'bad-opponents']);
});
