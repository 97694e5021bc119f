import type { KindEntry } from '../contract.ts';

export const evolution: KindEntry<'evolution'> = {
  title: 'Evolution',
  levels: {
    easy: 'Mutates at random.',
    medium: 'Lives by rules of thumb.',
    hard: 'Thinks the round through.',
  },
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
