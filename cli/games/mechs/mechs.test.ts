import { expect, test } from 'vitest';
import { moveInWords } from '../../../shared/games/mechs/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { aDuel } from '../../../test/support/mechs/duel.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';
import { readMove } from './read-move.ts';

const server = useServer();
const gameOf = (duel) => ({ you: 0, ...duel.seenBy(0) });

test('every move can be typed as it is listed', () => {
  const game = gameOf(aDuel({ 1: 'C2', 3: 'D2', 4: 'B2' }));
  const nameOf = (move) => inEnglish(moveInWords(move));
  const read = game.moves.map((move) => nameOf(readMove(nameOf(move), game)));
  expect(read.join().toLowerCase()).toBe(game.moves.map(nameOf).join().toLowerCase());
});

test.each(['strike low', '1 strike low', 'STRIKE 2 low', 'strike 1 2 low'])(
  'with one mech a side, %j is enough',
  (line) => {
    const game = gameOf(aDuel({ 1: 'C2', 2: 'D2' }, { mechs: 1 }));
    expect(readMove(line, game)).toEqual({ type: 'strike', mech: 1, target: 2, style: 'low' });
  },
);

test.each(['move C3', '1 strike low', '1 dodge low C3', '1 move C3 C4', '1 end', '1 fly C3'])(
  '%j is not guessed at',
  (line) => {
    const game = gameOf(aDuel({ 1: 'C2', 3: 'D2', 4: 'B2' }));
    expect(() => readMove(line, game)).toThrow('is not a whole move');
  },
);

test('a turn is played with `move`, and `show` draws it', async () => {
  const ann = await aPlayer(server);
  const options = { map: 'pit', mechs: 1, first: 0 };
  await ann.client.createGame({
    kind: 'mechs',
    options,
    opponents: [{ type: 'bot', level: 'medium' }],
  });

  expect((await ann.lawns('move 1 move d7')).stdout).toContain('Your mech 1 moved from D8 to D7.');
  const refused = await ann.lawns('move 1 smoke A1');
  expect(refused).toMatchObject({ code: 6, stderr: 'A1 is more than 3 steps from mech 1.\n' });
  await ann.lawns('move 1 smoke D7');
  await ann.lawns('move 1 counter low');

  const { stdout } = await ann.lawns('show');
  expect(stdout).toContain(' 1 # . . . 2 . . #\n');
  expect(stdout).toContain(' 7 . . .~1~.~. . .\n');
  expect(stdout).toMatch(/Your mech 1 +D7 +100 hit points +smoke 1 +actions 0 +will counter low/);
  expect(stdout).toContain('1. End the turn');
  expect((await ann.lawns('move end')).stdout).toContain("Bati (medium)'s mech 2 moved from E1");
});

test('`show` lists one move of each sort, under the number that it has among all', async () => {
  const ann = await aPlayer(server);
  const { moves } = await ann.json('new --kind mechs --bot easy --option first=0');
  const listed = async (command) =>
    (await ann.lawns(command)).stdout.match(/^ *\d+\. (Mech|End).*/gm);
  const [some, all] = [await listed('show'), await listed('show --moves')];
  expect(all).toHaveLength(moves.length);
  expect(some).toHaveLength(new Set(moves.map(({ mech, type }) => `${mech} ${type}`)).size);

  const parts = some.map((line) => /^(.*?)(?: \(and (\d+) more\))?$/.exec(line));
  expect(all).toEqual(expect.arrayContaining(parts.map(([, line]) => line)));
  expect(parts.reduce((sum, [, , more = 0]) => sum + 1 + Number(more), 0)).toBe(moves.length);
});
