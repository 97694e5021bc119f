import { expect, test } from 'vitest';
import { makeBoardText, parseBoard } from './board-text.ts';
import { DEFAULT_OPTIONS } from './board.ts';

test.each([
  '5-17, 42-9',
  '5-17 42-9',
  ' 5 - 17;42 – 9. ',
  '5 → 17\r\n\r\n42 ➡️ 9',
  '5->17 42=>9',
  '5>17 42..9',
  '05:17, 42=9',
  'Ladder from 5 up to 17 and snake from 42 down to 9',
  'LADDERS:\n- 5-17\nSnakes:\n- 42-9',
  '\uFEFFfrom,to\n5,17\n"42","9"\n',
  '5\t17\n42\t9',
  '| ladders | snakes |\n| 5 → 17 | 42 → 9 |',
  '{"5": 17, "42": 9}',
  '[[5, 17], [42, 9]]',
  '５－１７，４２－９',
])('%j is a ladder and a snake', (text) => {
  expect(parseBoard(text)).toEqual([
    { from: 5, to: 17 },
    { from: 42, to: 9 },
  ]);
});

test.each([
  ['5-17, 42, 50-60, 9', '"42" is not'],
  ['5 17 42', '"42" is not'],
  ['5-17-30', '"-30" is not'],
  ['5.5-17', '"5." is not'],
  ['-5-17', '"-" is not'],
  ['five-17', '"five-17" is not'],
  ['Snakes:\n9-42', '9 → 42 is listed as a snake'],
  ['Ladder 42-9', '42 → 9 is listed as a ladder'],
  ['5-7 '.repeat(2000), 'at most 4000 characters'],
])('text %# is refused with its fault', (text, words) => {
  expect(parseBoard(text).detail).toContain(words);
});

test.each([[DEFAULT_OPTIONS.board], [[]]])('a board survives being written out', (board) => {
  expect(parseBoard(makeBoardText(board))).toEqual(board);
});
