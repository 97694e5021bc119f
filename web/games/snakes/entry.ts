import type { KindEntry } from '../contract.ts';
import { about } from '../../../shared/games/snakes/about.ts';

export const snakes: KindEntry<'snakes'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
