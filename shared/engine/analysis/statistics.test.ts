import { expect, it } from 'vitest';
import { estimate, histogram, wilsonInterval } from './statistics.ts';

it('gives a mean with its standard error', () => {
  expect(estimate([2, 4, 6, 8])).toEqual({ mean: 5, standardError: Math.sqrt(20 / 3 / 4) });
});

it.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('puts %i wins of %i between %f and %f', (wins, games, low, high) => {
  const interval = wilsonInterval(wins, games);
  expect(interval).toEqual({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

it('keeps the empty bins inside a histogram', () => {
  expect(histogram([31, 34, 40], 5)).toEqual([
    { from: 30, to: 34, count: 2 },
    { from: 35, to: 39, count: 0 },
    { from: 40, to: 44, count: 1 },
  ]);
  expect(histogram([])).toEqual([]);
});
