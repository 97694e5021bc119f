import { expect, test } from 'vitest';
import { turnsToFinish } from '../../../../test/support/snakes/alone.ts';
import { estimate } from '../../../engine/analysis/statistics.ts';
import { range } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import { optionsWith } from '../testing/race.ts';
import { meanTurns } from './game-length.ts';

const everyHouseRule = [1, 2].flatMap((dice) =>
  [false, true].flatMap((sixToStart) =>
    [false, true].flatMap((bonusGo) =>
      ['reach', 'stay', 'bounce'].map((finish) => ({ dice, sixToStart, bonusGo, finish })),
    ),
  ),
);

test.each([...everyHouseRule, { board: '2-40 40-3 77-100 98-60 61-20' }])(
  'the mean agrees with simulation for %j',
  (chosen) => {
    const [options, random] = [optionsWith(chosen), seeded(1)];
    const { mean, standardError } = estimate(range(1000).map(() => turnsToFinish(options, random)));
    expect(Math.abs(meanTurns(options) - mean)).toBeLessThan(3.5 * standardError);
  },
);

const allTo = (to) => range(6).map((index) => ({ from: index + 1, to }));

test.each([
  ['every first throw wins', { board: allTo(100) }, 1],
  ['a six is awaited', { board: allTo(100), sixToStart: true }, 6],
  ['one throw to 99, then a one is awaited', { board: allTo(99), finish: 'stay' }, 7],
  // On 99, four throws in six end a turn and one wins: five turns. A first six saves a turn.
  ['the same with bonus goes', { board: allTo(99), finish: 'stay', bonusGo: true }, 5 + 5 / 6],
])('the mean is exact when %s', (_case, options, turns) => {
  expect(meanTurns(optionsWith(options))).toBeCloseTo(turns, 10);
});

test('the mean stays exact on a board that needs sixteen sixes in a row', () => {
  const board = range(96).flatMap((from) => (from % 6 === 0 || from === 1 ? [] : { from, to: 1 }));
  const options = optionsWith({ board: [...board, { from: 96, to: 100 }] });
  // From 1, a five and then fifteen sixes. A miss leads back to 1, and so does a six from there.
  const run = (6 ** 17 - 6) / 5;
  expect(meanTurns(options) / run).toBeCloseTo(1, 10);
});
