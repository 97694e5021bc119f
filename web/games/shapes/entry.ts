import type { KindEntry } from '../contract.ts';

export const shapes: KindEntry<'shapes'> = {
  title: 'Shapes',
  levels: {},
  clockCovers: 'a whole run',
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
