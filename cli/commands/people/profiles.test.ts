import { expect, test } from 'vitest';
import { cellsIn, LAYOUT, startedGame } from '../../../test/e2e/support/lawns.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';

const server = useServer();

test('a player lists themselves, and a stranger finds and challenges them by name', async () => {
  const [ann, zoe] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Zoë Ng')];
  expect((await ann.lawns('players')).stdout).toContain('Nobody is listed yet');
  expect((await ann.lawns('challenge Zoë Ng')).code).toBe(4);

  const { id, goose } = await zoe.json('appearance');
  expect((await zoe.lawns('appearance --plumage red')).stderr).toContain('Choose from white,');
  expect(await zoe.json('appearance --listed --bot --plumage Gray')).toMatchObject({
    listed: true,
    bot: true,
    goose: { ...goose, plumage: 'grey' },
  });
  expect((await ann.lawns('players ZOE')).stdout).toBe(`${id}  Zoë Ng (bot)\n`);
  expect((await ann.lawns('players Bob')).stdout).toContain('No listed player fits');
  // A part of a name must not challenge whoever happens to have it.
  expect(await ann.lawns('challenge Zoë')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining(`${id}  Zoë Ng`),
  });
  expect((await ann.lawns('challenge zoë ng')).stdout).toContain('Zoë Ng (bot)');
  expect((await zoe.lawns('appearance --no-listed')).stdout).toMatch(/Listed +no\nBot +yes/);
  expect((await ann.json('players')).players).toEqual([]);
});

test('a challenge link names its player, whose profile has results and misses', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  const { url } = await bob.json('challenge-link');
  expect((await bob.lawns('challenge-link --qr')).stdout).toMatch(
    new RegExp(`^█.*\n${url}\n$`, 's'),
  );
  expect((await ann.lawns(['profile', `${url}.`])).stdout).toMatch(/^Bob.*No finished games/s);

  const id = await startedGame(bob.client, ann.client);
  await bob.client.fire(id, 'J10');
  await ann.client.fire(id, 'J10');
  for (const cell of cellsIn(LAYOUT)) await bob.client.fire(id, cell);
  const { stdout } = await ann.lawns('profile Bob');
  expect(stdout).toMatch(/lawns +played 1 +won 1, lost 0, drew 0/);
  expect(stdout).toMatch(/lawns, goose +1\.0 misses on average/);
  expect(stdout).toContain('Against them you won 0, lost 1, drew 0.');
  expect((await ann.json('profile')).stats.yourRecord).toBeNull();
});
