import { at } from './lists.ts';

export interface Random {
  /** A whole number from 0 up to but not including `limit`, each equally likely. */
  below(limit: number): number;
}

const WORD = 2 ** 32;

/** A `Random` over any source of evenly spread 32-bit words. */
export function randomFrom(nextWord: () => number): Random {
  return {
    below(limit) {
      if (!(limit >= 1 && limit <= WORD)) throw new RangeError(`Cannot draw below ${limit}.`);
      // Words past the last whole multiple of `limit` would favour the small results.
      for (;;) {
        const word = nextWord();
        const multiple = Math.floor(word / limit) * limit;
        if (multiple + limit <= WORD) return word - multiple;
      }
    },
  };
}

/** Repeatable (the SFC32 generator), for tests, benchmarks and estimates. Never for a live game. */
export function seeded(seed: number): Random {
  let [a, b, c, counter] = [0, seed | 0, (seed / WORD) | 0, 1];
  const nextWord = () => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  // Neighbouring seeds start alike, until their states have been mixed.
  for (let round = 0; round < 15; round++) nextWord();
  return randomFrom(nextWord);
}

/** Gives exactly these draws, in order: fixed dice for a test, or the draws of a logged move. */
export function scripted(draws: readonly number[]): Random {
  let next = 0;
  return {
    below(limit) {
      const draw = at(draws, next++);
      if (draw >= limit) throw new RangeError(`The draw ${draw} is not below ${limit}.`);
      return draw;
    },
  };
}

/** Notes each draw made from `source`, so that a record of the move can be checked later. */
export function noting(source: Random): Random & { draws: number[] } {
  const draws: number[] = [];
  return {
    draws,
    below(limit) {
      const draw = source.below(limit);
      draws.push(draw);
      return draw;
    },
  };
}

export const fraction = (random: Random) => random.below(WORD) / WORD;

export const pick = <T>(items: readonly T[], random: Random) =>
  at(items, random.below(items.length));

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
