import { expect, it } from 'vitest';
import { inEnglish } from '../../../messages/in-english.ts';
import { GOOSE } from '../variant.ts';
import { allCells, cellName, cellNamed, parseCell } from './cell.ts';

it.each(['B7', 'b7', 'B 7', 'b-7', 'B,7', '7B', 'B07', '  b7\t', '7 b', 'B, 7', 'Ｂ７'])(
  'reads %j as B7',
  (text) => expect(cellName(parseCell(text, GOOSE))).toBe('B7'),
);

it('reads every name back, so A10 is never A1', () => {
  expect(allCells(GOOSE).map((cell) => parseCell(cellName(cell), GOOSE))).toEqual(allCells(GOOSE));
  expect(allCells(GOOSE).map((cell) => cellNamed(cellName(cell)))).toEqual(allCells(GOOSE));
  expect([0, 9, 135].map(cellName)).toEqual(['A1', 'J1', 'A10']);
});

it.each([
  ['A0', 'off the yard'],
  ['A11', 'off the yard'],
  ['K1', 'off the yard'],
  ['A1x', 'not a cell'],
  ['17', 'not a cell'],
  ['', 'not a cell'],
  ['A1 0', 'not a cell'],
  ['В7', 'Cyrillic'],
  ['7а', 'Cyrillic'],
])('refuses %j: %s', (text, reason) => {
  const { code, message } = parseCell(text, GOOSE);
  expect([code, inEnglish(message)]).toEqual(['bad-cell', expect.stringContaining(reason)]);
});
