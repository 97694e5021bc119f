import { about } from '../../../shared/games/mechs/about.ts';
import type { KindEntry } from '../types.ts';

export const mechs: KindEntry<'mechs'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
