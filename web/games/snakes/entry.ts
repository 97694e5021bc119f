import type { KindEntry } from '../contract.ts';

export const snakes: KindEntry<'snakes'> = {
  title: 'Snakes & Ladders',
  levels: { easy: 'Exactly as lucky as you.' },
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
