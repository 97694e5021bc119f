import { expect, test } from 'vitest';
import { squaresBefore, squaresWalked } from './piece-path.ts';

test.each([
  [{ from: 8, to: 11, result: 'walked' }, [9, 10, 11]],
  [{ from: 98, to: 97, result: 'bounced' }, [99, 100, 99, 98, 97]],
  [{ from: 98, to: 98, result: 'too-high' }, []],
])('a piece that %j steps on %j', (threw, squares) => {
  expect(squaresWalked(threw)).toEqual(squares);
});

test('events still to be played are taken back', () => {
  const events = [
    { type: 'threw', seat: 1, from: 2, to: 5 },
    { type: 'climbed', seat: 1, from: 5, to: 7 },
    { type: 'retired', seat: 0 },
  ];
  expect(squaresBefore(events, [30, 7])).toEqual([30, 2]);
});
