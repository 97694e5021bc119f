import { at } from '../../shared/engine/lists.ts';
import { seeded } from '../../shared/engine/random.ts';
import { estimate } from '../../shared/engine/statistics.ts';
import type { Shooter } from '../../shared/games/lawns/bots/shooters.ts';
import type { Lawn } from '../../shared/games/lawns/lawn.ts';
import type { Figure, Target } from '../benchmark.ts';
import { missesToClear, Raid } from './yards.ts';

export function missesOn(yards: Lawn[][], shoot: Shooter): number[] {
  const random = seeded(2);
  return yards.map((layout) => missesToClear(new Raid(layout), shoot, random));
}

export function meanOf(name: string, values: number[], target?: Target): Figure {
  const { mean, standardError } = estimate(values);
  return { name, value: mean, standardError, digits: 2, target };
}

/**
 * No shooter looks at its own yard, so a game is two separate raids: whoever needs fewer misses
 * wins, and a tie goes to the first to shoot. Each raid meets one on another layout.
 */
export function winRate(name: string, mine: number[], theirs: number[], target?: Target): Figure {
  const wins = mine.map((misses, game) => {
    const other = at(theirs, (game + 1) % theirs.length);
    const shootsFirst = game % 2 === 0;
    return misses < other || (misses === other && shootsFirst) ? 100 : 0;
  });
  return { ...meanOf(name, wins, target), unit: '%', digits: 1 };
}
