import { at } from '../../../shared/engine/core/lists.ts';
import type { Figure } from '../benchmark.ts';

export async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  times.push(performance.now() - started);
  return result;
}

export const percentile = (values: number[], percent: number) =>
  at(
    values.toSorted((a, b) => a - b),
    Math.floor(((values.length - 1) * percent) / 100),
  );

export const median = (name: string, times: number[]): Figure => ({
  name,
  value: percentile(times, 50),
  unit: 'ms',
  digits: 2,
});

/** The ratio of two medians. The two are measured in turns, so that a busy machine slows both alike. */
export const ratio = (name: string, ours: number[], base: number[], atMost: number): Figure => ({
  name,
  value: percentile(ours, 50) / percentile(base, 50),
  unit: '×',
  digits: 2,
  target: { atMost },
});
