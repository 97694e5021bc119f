import { expect, test } from 'vitest';
import { inEnglish } from '../../../messages/in-english.ts';
import { DEFAULT_OPTIONS } from './squares.ts';
import { makeBoardText, parseBoard } from './text.ts';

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
  'to,from\n17,5\n9,42',
  'To\tFrom\n17\t5\n9\t42',
  'End Start\n17 5\n9 42',
  '```csv\n5,17\n42,9\n```',
  'Start,End\n5,17\n42,9',
  'from,to\n5-17, 42-9',
  'from → to\n5 → 17\n42 → 9',
  'sep=;\r\nfrom;to\r\n5;17\r\n;\r\n42;9',
  'Our board\n5,17\n42,9',
  'Snakes & Ladders\n5-17, 42-9',
  'My snakes board,\n,\n5,17\n42,9',
  'Board 2, saved 2030-01-05\n\nStart square,End square\n5,17\n42,9',
  'Board 2\n## Ladders\n5-17\n## Snakes\n42-9',
  'id,kind,to,from,note\n1,ladder,17,5,"long, thin"\n2,snake,9.0,42.0,12',
  '| to | from |\n| --- | --- |\n| 17 | 5 |\n| 9 | 42 |',
  'Ladders\nto,from\n17,5\nSnakes\nfrom,to\n42,9',
  'Ladders,,Snakes,\nfrom,to,from,to\n5,17,42,9',
  'ladder from,ladder to,snake from,snake to\n5,17,42,9',
  'Ladders: 5-17 Snakes: 42-9',
  'Snakes and ladders: 5-17, 42-9',
  '5-17 (ladder), 42-9 (snake)',
  '5,17,ladder\n42,9,snake',
  '[{"from": 5, "to": 17}, {"to": 9, "from": 42}]',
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
  ['Ladders: 4-30 Snakes: 9-40', '9 → 40 is listed as a snake'],
  ['Snakes: 40-9 Ladders: 30-4', '30 → 4 is listed as a ladder'],
  ['Ladders: 4-30 Snakes:\n9-40', '9 → 40 is listed as a snake'],
  ['4-30 ladder, 9-40 snake', '9 → 40 is listed as a snake'],
  ['ladders | snakes\n4-30 | 9-40', '9 → 40 is listed as a snake'],
  ['kind,from,to\nsnake,9,40', '9 → 40 is listed as a snake'],
  ['Snakes\nto,from\n40,9', '9 → 40 is listed as a snake'],
  ['9 down to 40', '9 → 40 is listed as a snake'],
  ['to,from\n17-5', '"17-5" does not fit the header'],
  ['id,from,to\n1,5', '"1,5" does not fit the header'],
  ['kind,from,to\nladder,5,17\nTotal,5,17', '"total,5,17" does not fit the header'],
  ['to,from 17,5', '"to" is not'],
  ['tail,head\n9,42', 'Head the two columns "from" and "to"'],
  ['top bottom\n17 5', 'Head the two columns "from" and "to"'],
  ['nach;von\n17;5', 'Head the two columns "from" and "to"'],
  ['five-17\n42-9', '"five-17" is not'],
  ['five to nine\n42-9', '"five" is not'],
  ['5-17, 4x-9\nSnakes: 42-9', '"4x-9" is not'],
  ['5-17\nand so on\n42-9', '"so" is not'],
  ['Our board', '"our" is not'],
  ['5-7 '.repeat(2000), 'at most 4000 characters'],
])('text %# is refused with its fault', (text, words) => {
  expect(inEnglish(parseBoard(text).message)).toContain(words);
});

test.each([[DEFAULT_OPTIONS.board], [[]]])('a board survives being written out', (board) => {
  expect(parseBoard(makeBoardText(board))).toEqual(board);
});
