import { estimate } from '../../../shared/engine/analysis/statistics.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import { shooters, type Shooter } from '../../../shared/games/lawns/bots/shooters.ts';
import type { Variant } from '../../../shared/games/lawns/variant.ts';
import type { Lawn } from '../../../shared/games/lawns/yard/lawn.ts';
import type { Figure, Target } from '../benchmark.ts';
import { layouts } from './layouts.ts';
import { missesToClear, TargetYard } from './target-yard.ts';
import { series, type Series } from './series.ts';

export const missesOn = (yards: Series<Lawn[]>, shoot: Shooter, variant?: Variant) =>
  series(2, (random, index) =>
    missesToClear(new TargetYard(yards.item(index), variant), shoot, random),
  );

/** Each level's misses on uniform layouts, which more than one benchmark needs. */
export const onUniform = {
  easy: missesOn(layouts.uniform, shooters.easy),
  medium: missesOn(layouts.uniform, shooters.medium),
  hard: missesOn(layouts.uniform, shooters.hard),
  expert: missesOn(layouts.uniform, shooters.expert),
};

export function meanOf(name: string, values: number[], target?: Target): Figure {
  const { mean, standardError } = estimate(values);
  return { name, value: mean, standardError, digits: 2, target };
}

/**
 * No shooter looks at its own yard, so a game is two yards cleared separately: whoever needs fewer
 * misses wins, and a tie goes to the first to shoot. The two are always different layouts.
 */
export const wins = (mine: number[], theirs: number[]) =>
  mine.map((misses, game) => {
    const other = at(theirs, (game + 1) % theirs.length);
    const shootsFirst = game % 2 === 0;
    return misses < other || (misses === other && shootsFirst);
  });
