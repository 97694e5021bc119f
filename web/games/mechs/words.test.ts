import { expect, test } from 'vitest';
import { recap } from './words.ts';

test('a recap begins with the viewer’s own losses, from either seat', () => {
  const seats = [{ name: 'Ann' }, { name: 'Bob' }];
  const strikes = [
    { type: 'struck', seat: 0, result: 'hit', damage: 10 },
    { type: 'struck', seat: 0, result: 'countered', damage: 5 },
  ];
  const recapFor = (you) => recap(strikes, { seats, you, yourSeats: [you] });
  expect(recapFor(0)).toBe('2 strikes. You took 5 damage and Bob took 10 damage.');
  expect(recapFor(1)).toBe('2 strikes. You took 10 damage and Ann took 5 damage.');
});
