import { beforeEach, expect, it } from 'vitest';
import { DAY, HOUR } from '../../shared/engine/clocks/time.ts';
import { anApi, useFreshDatabase } from '../../test/support/api.ts';
import { addReceiver, aReceiver, LOOPBACK } from '../../test/support/receiver.ts';

const embedded = useFreshDatabase();
let api, ann, bob, receivers;

beforeEach(async () => {
  api = anApi(embedded.database, { settings: LOOPBACK });
  [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
});

async function listen() {
  await api.work();
  receivers = [await aReceiver(), await aReceiver()];
  await addReceiver(ann, receivers[0]);
  await addReceiver(bob, receivers[1]);
}

/** What the worker now sends to Ann and to Bob. */
async function sent() {
  await api.work();
  return receivers.map(({ got }) =>
    got.splice(0).map(({ text }) => JSON.parse(text).type.split('.').at(-1)),
  );
}

it('tells of a challenge, a join and the end, each to the other player', async () => {
  await listen();
  const { id } = (await ann.post('/games', { opponents: [{ type: 'player', id: bob.id }] })).body;
  expect(await sent()).toEqual([[], ['challenge']]);
  await bob.post(`/games/${id}/join`);
  expect(await sent()).toEqual([['joined'], []]);
  await ann.post(`/games/${id}/resign`);
  expect(await sent()).toEqual([[], ['ended']]);
  expect((await api.work()).due).toBe(0);
});

it('gives one notice for a run of shots, and polling does not cancel it', async () => {
  const { path, fire } = await api.runningGame({ ann, bob });
  await listen();
  for (const cell of ['A1', 'B1', 'J10']) await fire(ann, cell);
  await bob.get(path);
  await bob.get('/games');
  expect(await sent()).toEqual([[], ['turn']]);
  expect(await sent()).toEqual([[], []]);
});

it('gives none to a player who has answered already, by hand or by plan', async () => {
  const { path, fire } = await api.runningGame({ ann, bob });
  await listen();
  await fire(ann, 'J10');
  await fire(bob, 'J10');
  expect(await sent()).toEqual([['turn'], []]);
  await bob.put(`${path}/plan`, { cells: ['J9', 'A1', 'J8'] });
  await fire(ann, 'J9');
  expect(await sent()).toEqual([[], []]);
  // The plan bites, which calls its owner.
  await fire(ann, 'J8');
  expect(await sent()).toEqual([[], ['turn']]);
});

it('reminds once, at 80% of the clock, however often the player looks', async () => {
  const { path } = await api.runningGame({ ann, bob, clock: { secondsPerTurn: 5 * 86_400 } });
  await listen();
  api.wait(4 * DAY - 1);
  await ann.get(path);
  expect(await sent()).toEqual([[], []]);
  api.wait(1);
  expect(await sent()).toEqual([['reminder'], []]);
  api.wait(HOUR);
  expect(await sent()).toEqual([[], []]);
});
