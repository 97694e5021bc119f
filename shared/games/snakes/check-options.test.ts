import { expect, test } from 'vitest';
import { range } from '../../engine/core/lists.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { checkOptions } from './check-options.ts';
import { optionsWith } from './testing/race.ts';

const check = (options) => checkOptions(optionsWith(options));
const jumpsFrom = (first, count, to = 1) =>
  range(count).map((index) => ({ from: first + index, to }));

test.each([
  ['0-5', '0 → 5 must start on a square from 1 to 99.'],
  ['100-5', '100 → 5 must start on a square from 1 to 99.'],
  ['5-0', '5 → 0 must end on a square from 1 to 100.'],
  ['5-101', '5 → 101 must end on a square from 1 to 100.'],
  ['5-5', '5 → 5 must end on another square than it starts on.'],
  ['5-7 5-2', '5 → 2 starts on the same square as 5 → 7. Keep only one.'],
])('the board %s is refused', (board, detail) => {
  const { code, message } = check({ board });
  expect([code, inEnglish(message)]).toEqual(['bad-board', detail]);
});

test.each([
  ['two dice cannot throw a one', { dice: 2, finish: 'stay', board: [] }, 99],
  ['a ladder ends on the snake at 99', { dice: 2, finish: 'stay', board: '50-99 99-2' }, 99],
  ['six snakes in a row bar the way', { board: jumpsFrom(50, 6) }, 49],
  ['only some pieces are shut in', { board: [...jumpsFrom(50, 6), { from: 1, to: 60 }] }, 49],
])('a dead end is refused, and named, when %s', (_case, options, square) => {
  const refusal = check(options);
  expect(refusal).toMatchObject({ code: 'dead-end', facts: { square } });
  expect(inEnglish(refusal.message)).toContain(`square ${square} `);
});

test.each([
  ['a snake on 99 saves two dice', { dice: 2, finish: 'stay' }],
  ['two dice leap six snakes', { dice: 2, board: jumpsFrom(50, 6) }],
  ['jumps lead to each other', { board: '10-20 20-10' }],
  ['no piece can reach the dead end', { board: [...jumpsFrom(1, 6, 90), ...jumpsFrom(50, 6)] }],
])('a board is accepted when %s', (_case, options) => {
  expect(check(options)).toBeGreaterThan(1);
});

test('a board is refused above 300 turns on average', () => {
  expect(check({ board: jumpsFrom(95, 5, 50) })).toBeGreaterThan(290);
  const refusal = check({ board: jumpsFrom(95, 5, 48) });
  expect(refusal.code).toBe('too-long');
  expect(inEnglish(refusal.message)).toContain(`${refusal.facts.meanTurns.toFixed(1)} turns`);
});
