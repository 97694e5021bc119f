import type { KindEntry } from '../contract.ts';

export const shapes: KindEntry<'shapes'> = {
  title: 'Shapes',
  levels: {},
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
