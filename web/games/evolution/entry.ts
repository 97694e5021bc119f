import type { KindEntry } from '../contract.ts';
import { about } from '../../../shared/games/evolution/about.ts';

export const evolution: KindEntry<'evolution'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
