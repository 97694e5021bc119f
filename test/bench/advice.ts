import { hintFor } from '../../shared/engine/analysis/hints.ts';
import { review } from '../../shared/engine/analysis/review.ts';
import { estimate } from '../../shared/engine/analysis/statistics.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import type { Figure, Settings } from './benchmark.ts';
import { botGame, positionsInPlay } from './lawns/games.ts';
import { msSpentOn } from './processor-time.ts';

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
}
