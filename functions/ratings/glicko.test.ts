import { expect, test } from 'vitest';
import { afterPeriod, isProvisional, NEWCOMER } from './glicko.ts';

test("gives the figures of Glickman's worked example", async () => {
  const after = await afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.05);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.05);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('a rating is provisional for about a dozen even games', async () => {
  let games = 0;
  for (let strength = NEWCOMER; isProvisional(strength); games++) {
    strength = await afterPeriod(strength, [{ opponent: strength, score: games % 2 }]);
  }
  expect(games).toBeGreaterThanOrEqual(10);
  expect(games).toBeLessThanOrEqual(14);
});
