import { expect, test } from 'vitest';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';

const server = useServer();

test('a rated game is named as such, and moves the ratings and the leaderboard', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  await ann.client.request('PATCH /me', { body: { listed: true } });
  expect((await ann.lawns('new --rated --bot easy')).stderr).toContain('cannot be rated');
  expect((await ann.lawns('ratings')).stdout).toContain('No rated game yet');

  const { id } = await ann.json('new --rated --vs anyone');
  expect((await bob.lawns('lobby')).stdout).toMatch(/with Ann.* \(rated\)/);
  await bob.client.join(id);
  await bob.client.resign(id);
  expect((await bob.lawns(['show', id])).stdout).toMatch(
    /Ann: rated 1662\? \(\+162\)\nYou: rated 1338\? \(-162\)/,
  );
  expect((await ann.lawns('ratings Bob')).stdout).toMatch(/lawns +1338\? +± 290 +1 game/);
  expect((await bob.lawns('leaderboard')).stdout).toMatch(/^1\. +Ann +1662\? +1 game +\w+\n$/);
  expect(await bob.json('leaderboard --kind mechs')).toEqual({ players: [] });
});
