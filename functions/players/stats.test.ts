import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { anApi, useFreshDatabase, YARD_CELLS } from '../../test/support/api.ts';
import { newContext } from '../context.ts';
import { loadGame } from '../store/games.ts';
import { statsSlot } from '../store/stats.ts';
import { Table } from '../store/table.ts';
import { countInStats } from './stats.ts';

const embedded = useFreshDatabase();
let api, table, ann, bob;
beforeEach(async () => {
  api = anApi(embedded.database);
  table = new Table(embedded.database);
  [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
});

const statsOf = async ({ id }, reader = ann) => (await reader.get(`/players/${id}`)).body.stats;
const results = (games, wins, losses) => ({ games, wins, losses, draws: 0 });

async function resignedBy(loser, settings) {
  const { id, path } = await api.joinedGame({ ann, bob, ...settings });
  await loser.post(`${path}/resign`);
  return id;
}

async function clearedByAnn(misses) {
  const { fire } = await api.runningGame({ ann, bob });
  for (const cell of ['A10', 'C10', 'E10'].slice(0, misses)) {
    await fire(ann, cell);
    await fire(bob, cell);
  }
  for (const cell of YARD_CELLS) await fire(ann, cell);
}

test('a new profile is empty', async () => {
  expect((await ann.get(`/players/${bob.id}`)).body).toEqual({
    id: bob.id,
    name: 'Bob',
    bot: false,
    goose: (await bob.get('/me')).body.goose,
    url: expect.stringMatching(`^http.*/players/${bob.id}$`),
    blocked: false,
    ratings: {},
    stats: { results: {}, trends: [], yourRecord: { wins: 0, losses: 0, draws: 0 } },
  });
});

test('results by kind and my record are the same before the worker and after', async () => {
  await resignedBy(ann);
  await resignedBy(bob);
  await resignedBy(bob, { kind: 'snakes', options: {} });
  await resignedBy(bob, { ann: await api.signUp('Cat') });
  const expected = {
    results: { lawns: results(3, 1, 2), snakes: results(1, 0, 1) },
    trends: [],
    yourRecord: { wins: 2, losses: 1, draws: 0 },
  };
  expect(await statsOf(bob)).toEqual(expected);
  await api.work();
  expect(await statsOf(bob)).toEqual(expected);
  expect(await statsOf(bob, bob)).toEqual({ ...expected, yourRecord: null });
});

test('the computer counts, a game alone has no result, and other games count for nothing', async () => {
  const COMPUTER = { opponents: [{ type: 'bot', level: 'easy' }] };
  async function resigned(settings, first?) {
    const path = `/games/${(await ann.post('/games', settings)).body.id}`;
    if (first) await ann.post(path + first);
    expect((await ann.post(`${path}/resign`)).status).toBe(200);
  }
  await resigned(COMPUTER);
  await resigned({ kind: 'shapes', opponents: [] });
  await resigned(COMPUTER, '/save');
  await resigned({ opponents: [{ type: 'me' }] });
  await resigned({ opponents: [{ type: 'invite' }] });
  await api.work();
  expect((await statsOf(ann)).results).toEqual({
    lawns: results(1, 0, 1),
    shapes: results(1, 0, 0),
  });
});

test('mean misses are by week, of cleared yards alone, and are exported', async () => {
  await clearedByAnn(3);
  await api.work();
  api.wait(5 * DAY);
  await clearedByAnn(2);
  api.wait(DAY);
  await clearedByAnn(1);
  await resignedBy(bob);
  const weeks = [
    { start: '2029-12-31', games: 2, mean: 2.5 },
    { start: '2030-01-07', games: 1, mean: 1 },
  ];
  const trends = [{ kind: 'lawns', category: 'goose', measure: 'misses', weeks }];
  const stats = { results: { lawns: results(4, 4, 0) }, trends };
  expect((await ann.get('/me/export')).body.account.stats).toEqual(stats);
  await api.work();
  expect(await statsOf(ann)).toMatchObject(stats);
  expect((await statsOf(bob)).trends).toEqual([]);
});

test('a game counts once after a failed archiving, under two workers, and from a late one', async () => {
  const first = await resignedBy(bob);
  const unlink = vi.spyOn(Table.prototype, 'delete').mockRejectedValue(new Error('Down'));
  onTestFinished(() => unlink.mockRestore());
  await api.work();
  expect(unlink).toHaveBeenCalled();
  unlink.mockRestore();
  expect((await statsOf(ann)).results.lawns).toEqual(results(1, 1, 0));
  await Promise.all([api.work(), api.work()]);

  await resignedBy(ann);
  await Promise.all([api.work(), api.work()]);
  await countInStats(newContext(api.services), (await loadGame(table, first)).game, ann.id);
  expect((await statsOf(ann)).results.lawns).toEqual(results(2, 1, 1));
  expect((await table.get(statsSlot(ann.id).key)).data.counted).toHaveLength(1);
});

test('games that were archived with no stats count once, beside one that is half archived', async () => {
  await resignedBy(bob);
  await api.work();
  await resignedBy(ann);
  const unlink = vi.spyOn(Table.prototype, 'delete').mockRejectedValue(new Error('Down'));
  onTestFinished(() => unlink.mockRestore());
  await api.work();
  unlink.mockRestore();
  await table.delete(statsSlot(ann.id).key);

  expect((await statsOf(ann)).results.lawns).toEqual(results(2, 1, 1));
  await api.work();
  expect((await table.get(statsSlot(ann.id).key)).data.results.lawns).toEqual(results(2, 1, 1));
});

test("a deleted player's stats are erased, and their opponent keeps the results", async () => {
  await resignedBy(ann);
  await api.work();
  await api.joinedGame({ ann, bob });
  await bob.delete('/me');
  await api.work();
  expect(await table.keysIn(statsSlot(bob.id).key.pk)).toEqual([]);
  expect((await statsOf(ann)).results.lawns).toEqual(results(2, 1, 1));
});
