import { beforeEach, expect, test } from 'vitest';
import { markTable } from '../../test/contract/testing/table.ts';
import { anApi, refusal, useFreshDatabase, YARD_CELLS } from '../../test/support/api.ts';
import { failingDatabase } from '../../test/support/failing-table.ts';
import { newContext } from '../context.ts';
import { archive } from '../jobs/archive.ts';
import { describeNotice } from '../notify/notice.ts';
import { wordsFor } from '../notify/wording.ts';
import { loadGame } from '../store/games.ts';
import { statsSlot } from '../store/stats.ts';
import { voidGame } from './void.ts';

const embedded = useFreshDatabase();
let api, context, ann, bob;
beforeEach(async () => {
  api = anApi(embedded.database);
  context = newContext(api.services);
  [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
});

async function wonByAnn(misses = 0) {
  api.wait(1000);
  const { id, fire } = await api.runningGame({ ann, bob });
  for (const cell of ['A10', 'C10'].slice(0, misses)) {
    await fire(ann, cell);
    await fire(bob, cell);
  }
  for (const cell of YARD_CELLS) await fire(ann, cell);
  return id;
}

async function resignedByBob() {
  api.wait(1000);
  const { id, path } = await api.joinedGame({ ann, bob });
  await bob.post(`${path}/resign`);
  return id;
}

const records = () =>
  Promise.all([
    ann.get(`/players/${bob.id}`).then(({ body }) => body),
    bob.get(`/players/${ann.id}`).then(({ body }) => body),
  ]);

const historyOf = async (player) =>
  (await player.get('/games?status=ended')).body.games.map(({ voidedBy }) => voidedBy);

test('a running game is cancelled, takes no more moves, and its record still opens', async () => {
  const { id, path, fire } = await api.runningGame({ ann, bob });
  await voidGame(context, id, 'organiser');
  await voidGame(context, id, 'host');
  expect((await bob.get(path)).body).toMatchObject({
    status: 'cancelled',
    ending: { reason: 'voided' },
    winners: [],
    voidedBy: 'organiser',
  });
  expect(refusal(await fire(ann, 'A1'))).toEqual([409, 'game-over']);
  const record = (await ann.get(`${path}/record`)).body;
  expect((await ann.post('/games/import?move=0', record)).status).toBe(201);
  await expect(voidGame(context, 'nonsense', 'host')).rejects.toThrow('noSuchGame');
});

test('both players are told once, with no result to count again', async () => {
  const id = await resignedByBob();
  await api.work();
  await voidGame(context, id, 'host');
  const { game, notices } = await loadGame(context.table, id);
  expect(notices.map(({ playerId }) => playerId)).toEqual([ann.id, bob.id]);
  const notice = describeNotice(notices[0], game);
  expect(notice.game).toMatchObject({ result: 'cancelled', reason: 'voided', voidedBy: 'host' });
  expect(wordsFor(notice, 'en', 0).body).toMatch(/^A host has voided .* with Bob\. It counts/);
  await api.work();
  await voidGame(context, id, 'host');
  expect(await loadGame(context.table, id)).toMatchObject({ notices: [], archived: true });
});

test.each(['archived', 'just ended'])(
  'a game that is %s leaves records and trends',
  async (when) => {
    await wonByAnn(2);
    await api.work();
    const before = await records();
    const id = await wonByAnn(1);
    const stale = (await loadGame(context.table, id)).game;
    if (when === 'archived') await api.work();
    expect(await records()).not.toEqual(before);

    await voidGame(context, id, 'host');
    expect(await records()).toEqual(before);
    await Promise.all([api.work(), api.work()]);
    // A worker that read the game before it was voided.
    await archive(context, stale);
    expect(await records()).toEqual(before);
    expect(await historyOf(bob)).toEqual(['host', undefined]);
    expect((await ann.get(`/games/${id}`)).body).toMatchObject({
      status: 'finished',
      winners: [0],
    });
  },
);

test('games that were archived with no stats are taken out once, and spare the trend', async () => {
  const [first, second] = [await resignedByBob(), await wonByAnn(2)];
  await api.work();
  await context.table.delete(statsSlot(ann.id).key);
  await voidGame(context, first, 'host');
  await wonByAnn(1);
  await api.work();
  await voidGame(context, second, 'host');
  const { results, trends } = (await ann.get(`/players/${ann.id}`)).body.stats;
  expect(results.lawns).toEqual({ games: 1, wins: 1, losses: 0, draws: 0 });
  expect(trends[0].weeks).toMatchObject([{ games: 1, mean: 1 }]);
});

test('a voided best score gives way to the next best, or to none', async () => {
  const ids = [];
  for (let round = 0; round < 2; round++) {
    api.wait(1000);
    const { id } = (await ann.post('/games', { kind: 'shapes', opponents: [] })).body;
    await ann.post(`/games/${id}/resign`);
    await api.work();
    ids.push(id);
  }
  const bests = async () => (await ann.get('/me/bests')).body.bests.map(({ gameId }) => gameId);
  expect(await bests()).toEqual([ids[0]]);
  await voidGame(context, ids[0], 'host');
  expect(await bests()).toEqual([ids[1]]);
  await voidGame(context, ids[1], 'host');
  expect(await bests()).toEqual([]);
});

test('wherever a voiding is cut off, the worker finishes it', async () => {
  await resignedByBob();
  const before = await records();
  const id = await resignedByBob();
  await api.work();
  const mark = await markTable(embedded.database);
  const { database, failAt, restore } = failingDatabase(embedded.database);
  // The first call reads the game, and the second voids it.
  for (let call = 1, hasFailed = true; hasFailed; call++) {
    failAt(call, true);
    await voidGame(newContext({ ...api.services, database }), id, 'host').catch(() => {});
    hasFailed = restore();
    await api.work();
    expect(await records()).toEqual(before);
    expect(await historyOf(ann)).toEqual(['host', undefined]);
    await mark.undo();
  }
});
