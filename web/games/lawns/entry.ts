import type { KindEntry } from '../contract.ts';

export const lawns: KindEntry<'lawns'> = {
  title: 'Lawns',
  levels: {
    easy: 'Pecks about and hopes.',
    medium: 'Finishes what it bites.',
    hard: 'Knows where lawns can fit.',
    expert: 'Has thought of little else.',
  },
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
