import type { KindEntry } from '../contract.ts';

export const mechs: KindEntry<'mechs'> = {
  title: 'Mechs',
  levels: {
    easy: 'Charges, and forgets its guard.',
    medium: 'Charges, with its guard up.',
    hard: 'Gangs up, and learns your habits.',
  },
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
