import { about } from '../../../shared/games/snakes/about.ts';
import type { KindEntry } from '../types.ts';

export const snakes: KindEntry<'snakes'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
