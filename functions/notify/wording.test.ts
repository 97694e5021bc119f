import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/engine/clocks/time.ts';
import { anApi, useFreshDatabase } from '../../test/support/api.ts';
import { addReceiver, aReceiver, LOOPBACK } from '../../test/support/receiver.ts';

const embedded = useFreshDatabase();

/** Ann and Bob each have a webhook. `news` runs the worker, and gives what has come since. */
async function twoListeners() {
  const api = anApi(embedded.database, { settings: LOOPBACK });
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  const receiver = await aReceiver();
  for (const player of [ann, bob]) await addReceiver(player, receiver);
  async function news() {
    await api.work();
    const events = receiver.events();
    receiver.got.length = 0;
    const nameOf = (id) => (id === ann.id ? 'Ann' : 'Bob');
    return events.map(({ data }) => `${nameOf(data.playerId)}: ${data.title}. ${data.body}`).sort();
  }
  return { api, ann, bob, receiver, news };
}

const CLAIM =
  'Bob: Their time is up. Another player has run out of time in Lawns with Ann. You can claim, or give them more time.';

test('whoever can claim is told so, once for each deadline that passes', async () => {
  const { api, ann, bob, news } = await twoListeners();
  const { path } = await api.runningGame({ ann, bob });
  api.wait(3 * DAY - HOUR);
  expect(await news()).not.toContain(CLAIM);
  api.wait(HOUR);
  expect(await news()).toEqual([CLAIM]);
  api.wait(DAY);
  expect(await news()).toEqual([]);

  await bob.post(`${path}/extend`);
  api.wait(3 * DAY);
  expect(await news()).toContain(CLAIM);
});

test('nobody is told to claim after an outage, or by a retry once the move has come', async () => {
  const { api, ann, bob, receiver, news } = await twoListeners();
  const { fire } = await api.runningGame({ ann, bob });
  await news();
  await api.sleep(4 * DAY);
  expect(await news()).not.toContain(CLAIM);

  api.wait(3 * DAY);
  receiver.status = 500;
  expect(await news()).toContain(CLAIM);
  await fire(ann, 'A1');
  api.wait(HOUR);
  expect(await news()).not.toContain(CLAIM);
});

test('a cancelled game says why', async () => {
  const { api, ann, bob, news } = await twoListeners();
  const challenge = async () =>
    (await ann.post('/games', { opponents: [{ type: 'player', id: bob.id }] })).body;
  await bob.post(`/games/${(await challenge()).id}/decline`);
  expect(await news()).toEqual([
    'Ann: Challenge declined. The challenge to Lawns with Bob was declined.',
  ]);

  await challenge();
  await news();
  api.wait(30 * DAY);
  expect(await news()).toEqual([
    'Ann: Game cancelled. Lawns with Bob never began, because a seat stayed empty.',
  ]);
});
