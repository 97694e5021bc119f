import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runWorkerOften } from '../../cli/server/worker-loop.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { anApi } from '../../test/support/api.ts';
import { startTestDatabase } from '../../test/support/database.ts';
import { addReceiver, aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { newId } from '../secrets.ts';
import { listDue } from '../store/due.ts';
import { gameKey, gameSlot, loadGame, unpackGame } from '../store/games.ts';
import { Table } from '../store/table.ts';

// A call that hangs does so for the whole test, so nothing can pass by waiting it out.
vi.mock('../notify/http-post.ts', async (original) => {
  const { post } = await original();
  return {
    post: (url, payload, settings, options) =>
      post(url, payload, settings, { ...options, timeoutMs: 600_000 }),
  };
});

const PAIRS = 40;
const COMPUTER = { type: 'bot', level: 'easy' };
const patiently = { timeout: 100_000 };

/** Each test has a table to itself, since a worker takes whatever is due. */
async function setUp() {
  const embedded = await startTestDatabase();
  onTestFinished(() => embedded.close());
  const api = anApi(embedded.database, { settings: LOOPBACK });
  const table = new Table(embedded.database);

  /**
   * Copies of a game in which seat 0 has a minute to shoot, or lose, shared among pairs of players.
   * In all but `pairsOfPeople` of the pairs, seat 1 is a computer, which has nothing to archive.
   */
  async function forfeitGames(count, receiversBySeat, pairsOfPeople = PAIRS) {
    const { id } = await api.runningGame({ clock: { secondsPerTurn: 60, onTimeout: 'forfeit' } });
    const stored = await loadGame(table, id);
    await table.delete(gameKey(id));

    const seatIn = (pair) => async (data, seat) => {
      if (seat === 1 && pair >= pairsOfPeople) return { ...data, holder: COMPUTER };
      const player = await api.signUp(data.holder.name);
      if (receiversBySeat[seat]) await addReceiver(player, receiversBySeat[seat]);
      return { ...data, holder: { ...data.holder, id: player.id } };
    };
    const pairs = await Promise.all(
      range(Math.min(count, PAIRS)).map((pair) => Promise.all(stored.game.seats.map(seatIn(pair)))),
    );
    const ids = range(count).map(newId);
    for (const [at, id] of ids.entries()) {
      // Each is due a little later than the last, which fixes the order of the work.
      const seats = pairs[at % PAIRS].map((data) => ({
        ...data,
        reminded: true,
        deadline: data.deadline && data.deadline + at,
      }));
      const packed = gameSlot(id).write({
        ...stored,
        notices: [],
        game: { ...stored.game, id, seats },
      });
      await table.put({ ...packed, ...gameKey(id), revision: 1 });
    }
    return { ids, steps: stored.game.log.length };
  }

  async function expectEachEndedOnce({ ids, steps }, receiver) {
    // A worker that overtook another may have left a retry behind.
    await api.work();
    api.wait(MINUTE);
    expect(await api.work()).toMatchObject({ failed: 0 });
    expect(await listDue(table, api.services.now() + 1e10)).toEqual([]);

    const games = await Promise.all((await table.getMany(ids.map(gameKey))).map(unpackGame));
    const endings = games.map(({ game }) => [
      game.log.slice(steps).map(({ events }) => events[0].type),
      game.ending.reason,
      game.winners,
    ]);
    expect(endings).toEqual(ids.map(() => [['left', 'ended'], 'timeout', [1]]));

    const heard = receiver.events().map(({ type, data }) => `${data.game.id} ${type}`);
    expect(new Set(heard)).toEqual(new Set(ids.map((id) => `${id} game.ended`)));
    const withIds = new Set(heard.map((what, at) => `${what} ${receiver.ids()[at]}`));
    expect([withIds.size, new Set(receiver.ids()).size]).toEqual([ids.length, ids.length]);
  }

  return { api, table, address: embedded.address, forfeitGames, expectEachEndedOnce };
}

test('two workers at once end each of 1,000 games once, and lose no notice', async () => {
  const { api, forfeitGames, expectEachEndedOnce } = await setUp();
  const receiver = await aReceiver();
  const games = await forfeitGames(1000, [receiver], 2);
  api.wait(MINUTE + 2000);

  const [first, second] = await Promise.all([api.work(), api.work()]);
  expect([first.due, second.due]).toEqual([1000, 1000]);
  await expectEachEndedOnce(games, receiver);
}, 600_000);

test('a worker that is killed half-way loses nothing', async () => {
  const { api, address, forfeitGames, expectEachEndedOnce } = await setUp();
  const receiver = await aReceiver();
  const games = await forfeitGames(80, [null, receiver]);
  api.wait(MINUTE + 2000);

  const script = fileURLToPath(new URL('testing/worker-process.ts', import.meta.url));
  const given = JSON.stringify({ address, settings: LOOPBACK, now: api.services.now() });
  const worker = spawn(process.execPath, ['--import', 'tsx', script, given], { stdio: 'inherit' });
  onTestFinished(() => void worker.kill('SIGKILL'));
  receiver.onRequest = () => receiver.got.length === 40 && worker.kill('SIGKILL');
  expect(await once(worker, 'exit')).toEqual([null, 'SIGKILL']);

  await expectEachEndedOnce(games, receiver);
  // The notice at which it died had not been answered, so it must have come again.
  const fatal = receiver.ids()[39];
  expect(receiver.ids().filter((id) => id === fatal).length).toBeGreaterThan(1);
});

test("receivers that hang, however many, delay nobody else's notice", async () => {
  const { api, forfeitGames } = await setUp();
  const [hanging, healthy] = [await aReceiver('hang'), await aReceiver()];
  await forfeitGames(40, [hanging]);
  api.wait(1000);
  await forfeitGames(1, [hanging, healthy]);
  api.wait(MINUTE + 2000);

  // With these timers stopped, no game can get out of the way by running out of patience.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const allCalled = new Promise((resolve) => {
    const check = () => hanging.got.length === 41 && healthy.got.length === 1 && resolve();
    hanging.onRequest = healthy.onRequest = check;
  });
  const run = api.work();
  await allCalled;
  expect(hanging.held.size).toBe(41);
  hanging.release();
  expect(await run).toMatchObject({ due: 41, failed: 0 });
});

test('on a local server they hold up neither the next run, nor their game, nor a stop', async () => {
  const { api, table } = await setUp();
  const { ann, bob, fire } = await api.runningGame();
  const [hanging, healthy] = [await aReceiver('hang'), await aReceiver()];
  await addReceiver(ann, hanging);
  await addReceiver(bob, healthy);
  const stop = runWorkerOften(api.services, 20);
  onTestFinished(stop);

  await expect.poll(() => hanging.held.size, patiently).toBe(1);
  await fire(ann, 'J10');
  await expect.poll(() => healthy.events().at(-1)?.type, patiently).toBe('game.turn');
  expect(hanging.held.size).toBe(1);

  await stop();
  const due = await listDue(table, api.services.now() + MINUTE);
  expect(due).toMatchObject([{ sk: 'delivery' }]);
});
