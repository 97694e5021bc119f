import type { Benchmark } from './benchmark.ts';

/** Every benchmark, by name. Each is loaded only if it is run. */
export const benchmarks: Record<string, () => Promise<{ run: Benchmark }>> = {
  strength: () => import('./strength.ts'),
};
