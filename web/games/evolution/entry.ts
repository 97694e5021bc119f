import { about } from '../../../shared/games/evolution/about.ts';
import type { KindEntry } from '../types.ts';

export const evolution: KindEntry<'evolution'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
