import { at, range } from '../../../shared/engine/core/lists.ts';
import { seeded, type Random } from '../../../shared/engine/core/random.ts';

export interface Series<T> {
  item(index: number): T;
  first(count: number): T[];
}

/** An endless, seeded list. Each item is made once, whichever benchmarks ask for it. */
export function series<T>(seed: number, make: (random: Random, index: number) => T): Series<T> {
  const random = seeded(seed);
  const made: T[] = [];
  const item = (index: number) => {
    while (made.length <= index) made.push(make(random, made.length));
    return at(made, index);
  };
  return { item, first: (count) => range(count).map(item) };
}
