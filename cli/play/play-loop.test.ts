import { expect, test } from 'vitest';
import { aMatch, LAWN_CELLS, LAWNS, useServer } from '../testing/games.ts';
import { aPlayer } from '../testing/user.ts';

const server = useServer();
const aPerson = { tty: true, env: { NO_COLOR: '1' } };

test('piped lines play a whole game, and a bad line costs nothing', async () => {
  const { ann, bob, id } = await aMatch(server, { placed: false });
  await bob.client.place(id, { lawns: LAWNS });
  const lines = ['A1-D1', 'random', 'K1', 'D5', 'D6', ...LAWN_CELLS];
  const { code, stdout, stderr } = await ann.lawns('play', { input: lines.join('\n') });
  expect(code).toBe(0);
  expect(stdout).toMatch(/You won \(all eaten\).\n$/);
  for (const why of ['is missing', 'K1 is off the yard', 'D6 is surely empty', 'already fired']) {
    expect(stderr).toContain(why);
  }
});

test('a person sees the other side move, can plan meanwhile, and resigns only on a yes', async () => {
  const { ann, bob, id } = await aMatch(server);
  const playing = bob.start('play', aPerson);
  await playing.sees('Waiting for Ann');
  playing.type('plan D5');
  await playing.sees('Planned: D5.');
  await ann.client.fire(id, 'J10');
  await playing.sees('Ann fired at J10: Missed.\nYou fired at D5: Ate D5.');
  for (const line of ['resign', 'no', 'D6!']) playing.type(line);
  await playing.sees('You fired at D6: Missed.');
  for (const line of ['resign', 'y']) playing.type(line);
  expect((await playing.done).stdout).toContain('Ann won (resigned).');
});

test('two people at one screen hand it over unseen', async () => {
  const ann = await aPlayer(server);
  const { id } = await ann.json('new --vs me');
  const playing = ann.start('play', aPerson);
  for (const line of ['random', '']) playing.type(line);
  await playing.sees('Press Enter to hide');
  await playing.sees('\x1b[2JSeat 1: press Enter');
  for (const line of ['', 'quit']) playing.type(line);
  expect((await playing.done).stderr).toContain(`lawns play ${id}`);
});

test('on a narrow screen the yards stand one above the other', async () => {
  const { ann } = await aMatch(server);
  const { stdout } = await ann.lawns('show', { columns: 40 });
  expect(stdout).toMatch(/Your yard\n[^]+\n\n +Bob's yard\n/);
});
