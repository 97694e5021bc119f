import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { anApi } from '../../test/support/api.ts';
import { aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { startEmbeddedDatabase } from './embedded-database.ts';

it('plays a game over three weeks, two devices, a restart, a holiday and a timeout', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lawns-'));
  let embedded = await startEmbeddedDatabase(folder);
  onTestFinished(() => embedded.close().then(() => rmSync(folder, { recursive: true })));
  const database = { ...embedded.database };
  const api = anApi(database, { settings: LOOPBACK });
  const start = api.services.now();
  const pass = async (days) => {
    api.wait(days * DAY);
    await api.work();
  };

  const { ann, bob, path, fire } = await api.runningGame();
  const bobsDeadline = async () =>
    (Date.parse((await ann.get(path)).body.seats[1].deadline) - start) / DAY;
  const bobsHook = await aReceiver();
  await bob.post('/me/receivers', { url: bobsHook.url });
  await pass(1);
  await fire(ann, 'J10');
  await pass(1);

  // Day 2: Bob answers from a second device.
  const { code } = (await bob.post('/me/sign-in-code')).body;
  const tablet = api.withToken((await api.anonymous.post('/sign-in', { code })).body.token);
  await fire(tablet, 'J10');
  await fire(ann, 'J9');
  expect(await bobsDeadline()).toBe(5);
  await pass(1);

  // Days 3 to 7: the server is off, past Bob's deadline.
  await api.sleep(4 * DAY);
  await embedded.close();
  embedded = await startEmbeddedDatabase(folder);
  Object.assign(database, embedded.database);
  await api.work();
  expect(await bobsDeadline()).toBe(9);

  // Days 7 to 19: he is on holiday, with two days left on his clock.
  await tablet.put('/me/holiday', { days: 12 });
  expect(await bobsDeadline()).toBe(21);
  await pass(12);
  expect((await ann.post(`${path}/claim`)).body.code).toBe('not-overdue');

  await pass(1.5);
  await pass(0.5);
  expect((await ann.post(`${path}/claim`)).body.ending).toEqual({ reason: 'timeout' });
  await pass(0);
  const heard = bobsHook.events().map(({ type }) => type.split('.').at(-1));
  expect(heard).toEqual(['turn', 'turn', 'reminder', 'ended']);
  expect((await bob.get('/me/opponents')).body.opponents).toMatchObject([{ losses: 1 }]);
});
