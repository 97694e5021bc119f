import { range } from '../core/lists.ts';

export interface Estimate {
  mean: number;
  /** NaN for fewer than two values. */
  standardError: number;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function estimate(values: readonly number[]): Estimate {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, standardError: Math.sqrt(variance / values.length) };
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate, which stays sound near 0 and 1 and for few games. */
export function wilsonInterval(wins: number, games: number): { low: number; high: number } {
  if (games === 0) return { low: 0, high: 1 };
  const weight = games + Z_95 ** 2;
  const centre = (wins + Z_95 ** 2 / 2) / weight;
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / weight;
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export interface Bin {
  from: number;
  /** Inclusive. */
  to: number;
  count: number;
}

/** Whole numbers in bins of one width, from the lowest value's bin to the highest's. */
export function histogram(values: readonly number[], width = 1): Bin[] {
  const counts = new Map<number, number>();
  for (const value of values) {
    const bin = Math.floor(value / width);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  if (counts.size === 0) return [];
  const first = Math.min(...counts.keys());
  return range(Math.max(...counts.keys()) - first + 1).map((index) => {
    const bin = first + index;
    return { from: bin * width, to: (bin + 1) * width - 1, count: counts.get(bin) ?? 0 };
  });
}

export const toThousandths = (value: number) => Math.round(value * 1000) / 1000;
