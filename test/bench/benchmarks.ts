import type { Benchmark } from './benchmark.ts';

/** Every benchmark, by name. Each is loaded only if it is run. */
export const benchmarks: Record<string, () => Promise<{ run: Benchmark }>> = {
  strength: () => import('./strength.ts'),
  presets: () => import('./presets.ts'),
  habit: () => import('./habit.ts'),
  advice: () => import('./advice.ts'),
  calibration: () => import('./calibration.ts'),
  plans: () => import('./plans.ts'),
  evolution: () => import('./evolution.ts'),
  'cold-start': () => import('./cold-start.ts'),
  requests: () => import('./requests.ts'),
  scale: () => import('./scale.ts'),
  lists: () => import('./list-costs.ts'),
  leagues: () => import('./leagues.ts'),
  visits: () => import('./visits.ts'),
  cost: () => import('./cost.ts'),
  load: () => import('./load.ts'),
  mechs: () => import('./mechs.ts'),
  snakes: () => import('./snakes.ts'),
};
