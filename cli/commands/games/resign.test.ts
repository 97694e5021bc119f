import { expect, test } from 'vitest';
import { aMatch, useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';

const server = useServer();
const twoPlayers = async () => [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
const statusOf = async ({ client }, id) => (await client.getGame(id)).status;

test('cancel calls off a game that has not begun, and no other', async () => {
  const { ann, id } = await aMatch(server);
  expect((await ann.lawns('cancel')).stderr).toContain('no game that has yet to begin');
  const { code, stderr } = await ann.lawns(['cancel', id, '--json']);
  expect([code, JSON.parse(stderr).code]).toEqual([5, 'game-started']);
  await ann.client.createGame();
  expect((await ann.lawns('cancel')).stdout).toBe('Called off.\n');
  expect(await statusOf(ann, id)).toBe('active');
});

test("a guest's cancel gives the seat back", async () => {
  const [ann, bob] = await twoPlayers();
  await bob.client.join((await ann.json('new --kind snakes --vs invite --vs invite')).inviteUrl);
  expect((await bob.lawns('cancel')).stdout).toBe('You gave your seat back.\n');
});

test('resign does what it asked about', async () => {
  const { ann, bob } = await aMatch(server);
  const agreed = async ({ lawns }) => {
    const { stdout, stderr } = await lawns('resign', { tty: true, input: 'y\n' });
    return stderr + stdout;
  };
  expect(await agreed(ann)).toMatch(/gives up the game against Bob.*Bob won/s);
  await ann.json(['challenge', bob.id]);
  expect(await agreed(bob)).toMatch(/declines the game.*Called off \(declined\)/s);
  await ann.json('new');
  expect(await agreed(ann)).toMatch(/before it begins.*Called off\./s);
});

test.each([
  ['calling off', 0],
  ['declining', 1],
])('a game that begins while resign asks about %s it is not lost', async (_what, leaver) => {
  const players = await twoPlayers();
  const [ann, bob] = players;
  const { id } = await ann.json(['challenge', bob.id]);
  const resigning = players[leaver].start('resign', { tty: true });
  await resigning.sees('Go on?');
  await bob.client.join(id);
  resigning.type('y');
  expect((await resigning.done).code).toBe(5);
  expect(await statusOf(ann, id)).toBe('active');
});

test('nor is one that begins while play asks', async () => {
  const [ann, bob] = await twoPlayers();
  const { id, inviteUrl } = await ann.json('new');
  const playing = ann.start('play', { tty: true });
  playing.type('resign');
  await playing.sees('[y/N]');
  await bob.client.join(inviteUrl);
  playing.type('y');
  await playing.sees('has begun meanwhile');
  playing.type('quit');
  await playing.done;
  expect(await statusOf(ann, id)).toBe('active');
});

test('a guest who gives the seat back in play leaves the table', async () => {
  const [ann, bob] = await twoPlayers();
  await bob.client.join((await ann.json('new --kind snakes --vs invite --vs invite')).inviteUrl);
  const playing = bob.start('play', { tty: true });
  for (const line of ['resign', 'y']) playing.type(line);
  expect(await playing.done).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('You gave your seat back.'),
  });
});
