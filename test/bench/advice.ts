import { hintFor } from '../../shared/engine/analysis/hints.ts';
import { review } from '../../shared/engine/analysis/review.ts';
import { estimate } from '../../shared/engine/analysis/statistics.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import { LARGEST } from '../../shared/games/lawns/testing/variants.ts';
import type { Figure, Settings } from './benchmark.ts';
import { botGame, positionsInPlay } from './lawns/games.ts';
import { msSpentOn } from './processor-time.ts';

const ON_LARGEST = [
  { touching: 'never' },
  { touching: 'corners', turn: 'one-shot' },
  { touching: 'allowed', turn: 'salvo' },
  { touching: 'allowed', lawns: new Array<number>(15).fill(6) },
];

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const hints: number[] = [];
  const reviews: number[] = [];
  for (let seed = 0; seed < (quick ? 2 : 10); seed++) {
    const game = await botGame('hard', 'medium', seed);
    reviews.push(msSpentOn(() => accepted(review(game))));
    for (const position of positionsInPlay(game, 5)) {
      hints.push(msSpentOn(() => accepted(hintFor(position, 0))));
    }
  }
  yield { name: 'hint, mean', value: estimate(hints).mean, unit: 'ms' };
  yield { name: 'hint, slowest', value: Math.max(...hints), unit: 'ms', target: { atMost: 100 } };
  yield { name: 'review, mean', value: estimate(reviews).mean, unit: 'ms', digits: 0 };
  const slowest = Math.max(...reviews);
  yield {
    name: 'review, slowest',
    value: slowest,
    unit: 'ms',
    digits: 0,
    target: { atMost: 2000 },
  };

  // Easy leaves many lawns bitten at once, which is the slowest case.
  const onLargest: number[] = [];
  for (const [seed, rules] of ON_LARGEST.entries()) {
    const game = await botGame('easy', 'medium', seed, { ...LARGEST, ...rules });
    for (const position of positionsInPlay(game, quick ? 100 : 20)) {
      onLargest.push(msSpentOn(() => accepted(hintFor(position, 0))));
    }
  }
  yield { name: 'hint on the largest yard, mean', value: estimate(onLargest).mean, unit: 'ms' };
  yield {
    name: 'hint on the largest yard, slowest',
    value: Math.max(...onLargest),
    unit: 'ms',
    target: { atMost: 200 },
  };
}
