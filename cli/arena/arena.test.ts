import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { openRecordFile } from '../../shared/games/open-record.ts';
import { aUser } from '../testing/user.ts';
import { progressBar } from './arena.ts';

/** A strategy that places at random, and then answers with this expression of `n`, its shots so far. */
const strategy = (user, move) =>
  user.file(
    'my strategy.cjs',
    `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { seat, view, events } = JSON.parse(line);
      const n = events.filter((event) => event.type === 'shot' && event.seat === seat).length;
      console.log(JSON.stringify(view.phase === 'placing' ? { type: 'place', random: true } : ${move}));
    });`,
  );

test('levels play each other, and a seed plays the same games again', async () => {
  const user = aUser();
  const results = await user.json('arena easy medium -n 20 --seed 5');
  const [easy, medium] = results.tables[0].contestants;
  expect(easy.wins + medium.wins).toBe(20);
  expect(medium.interval.low).toBeGreaterThan(0.5);
  expect(medium.tally.bins.reduce((games, { count }) => games + count, 0)).toBe(20);
  expect(await user.json('arena easy medium -n 20 --seed 5')).toEqual(results);
  expect((await user.json('arena easy medium -n 20 --seed 6')).tables).not.toEqual(results.tables);

  const { stdout, stderr } = await user.lawns('arena easy easy medium -n 2');
  expect(stdout.match(/95% interval +misses/g)).toHaveLength(3);
  expect(stdout).toContain('█');
  expect(stderr).toBe('');
});

test.each(kinds)('%s can be played', async (kind) => {
  const [level] = Object.keys((await loadRules(kind)).bots ?? {});
  const { code, stderr } = await aUser().lawns(
    `arena -k ${kind} -n 1${level ? ` ${level} ${level}` : ''}`,
  );
  expect(code, stderr).toBe(level ? 0 : 2);
});

test('a strategy plays, and forfeits by a refused move', async () => {
  const user = aUser();
  const sweeping = strategy(
    user,
    `{ type: 'fire', cell: 'ABCDEFGHIJ'[n % 10] + (1 + Math.floor(n / 10)) }`,
  );
  const fair = await user.json(['arena', '-n', '2', 'easy', '--', 'node', sweeping]);
  expect(fair.tables[0].contestants[1]).toMatchObject({ forfeits: 0, tally: expect.any(Object) });

  const stuck = strategy(user, `{ type: 'fire', cell: 'A1' }`);
  const { stdout } = await user.lawns(['arena', '-n', '2', `node "${stuck}"`, 'easy']);
  expect(stdout).toContain('forfeited 2 by a refused move. First: You have already fired at A1');
});

test('Ctrl-C gives the results so far', async () => {
  const user = aUser();
  const talking = strategy(
    user,
    `(console.error(JSON.parse(line).game), { type: 'fire', cell: 'A1' })`,
  );
  const running = user.start(['arena', '-n', '999999', 'easy', '--', 'node', talking]);
  await running.sees('arena-3');
  expect(await running.stop()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('games of lawns'),
  });
});

test('a person sees progress, which is wiped at the end', () => {
  const written = [];
  const stderr = { isTTY: true, write: (text) => written.push(text) };
  const progress = progressBar({ stderr, env: {} }, 2);
  progress.step();
  progress.end();
  expect(written).toEqual([expect.stringMatching(/█{15}░{15} 1 of 2 games$/), '\r\x1b[K']);
});

test.each([
  ['arena easy hrad', 9, 'The levels are easy, medium, hard and expert'],
  ['arena easy', 2, 'at least 2 contestants'],
  ['arena -k chess', 2, 'no game "chess"'],
  ['arena -o {"first":5}', 2, '"first"'],
  ['arena -o first=5 -o hints=true', 2, '"first"'],
  ['arena -o first', 2, 'as in first=0'],
  ['arena -n 0', 2, 'at least one game'],
])('%s is refused', async (command, exit, words) => {
  const { code, stderr } = await aUser().lawns(command);
  expect([code, stderr]).toEqual([exit, expect.stringContaining(words)]);
});

test("a strategy's lost games are saved as records, and no others", async () => {
  const user = aUser();
  const folder = join(user.home, 'lost', 'games');
  const mine = ['--', 'python3', join(import.meta.dirname, '../../examples/strategy.py')];
  const results = await user.json(['arena', 'hard', '-n', '6', '--save-losses', folder, ...mine]);
  expect(results.losses).toHaveLength(results.tables[0].contestants[0].wins);
  expect(readdirSync(folder)).toHaveLength(results.losses.length);

  const { losses } = await user.json(['arena', 'easy', 'hard', '-n', '2', '--save-losses', folder]);
  expect(losses).toHaveLength(2);
  for (const file of [...results.losses, ...losses]) {
    const { winners, seats } = await openRecordFile(readFileSync(file));
    expect(seats[winners[0]].holder).toEqual({ type: 'bot', level: 'hard' });
    expect(seats[1 - winners[0]].holder.name).toMatch(/^easy$|examples\/strategy\.py$/);
  }
  const blocked = await user.lawns(['arena', '--save-losses', user.file('a file', '')]);
  expect(blocked).toMatchObject({ code: 2, stdout: '' });
});
