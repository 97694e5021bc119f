import { expect, test } from 'vitest';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';

const server = useServer();

const newGame = (board) => ['new', '-k', 'snakes', '--bot', 'easy', '-o', `board=${board}`];

test('a game on a typed board, from the first throw to the last', async () => {
  const ann = await aPlayer(server, 'Ann');
  const { id } = await ann.json(newGame('1-50 2-50 3-50 4-50 5-50 6-50, 99 to 60'));
  const { stdout } = await ann.lawns('show');
  expect(stdout).toMatch(/^100 +99v60 +98 /m);
  expect(stdout).toMatch(/^1\^50 +2\^50 /m);
  expect(stdout).toMatch(/\[A\] +You +on the start/);

  const sitting = await ann.lawns('play', { input: 'quit' });
  expect(sitting.stdout).toContain('\nType throw, throw for me, or stop; or resign or quit.\n');

  expect((await ann.lawns('move Roll')).stdout).toMatch(/You climbed a ladder from \d to 50\./);
  expect((await ann.lawns('show')).stdout).toMatch(/ 49 +\[AB\]$/m);
  expect((await ann.lawns('move jump')).stderr).toContain('"jump" is not a move. Type throw');
  await ann.json(['move', id, 'throw', 'for', 'me']);
  expect((await ann.client.waitForTurn(id)).ending).toEqual({ reason: 'reached-goal' });
});

test.each([
  ['5-7, 12', '"12" is not a snake or a ladder'],
  ['5-7, 5-2', 'starts on the same square'],
])('the board %s is refused with its fault', async (board, words) => {
  const ann = await aPlayer(server, 'Ann');
  expect((await ann.lawns(newGame(board))).stderr).toContain(words);
});
