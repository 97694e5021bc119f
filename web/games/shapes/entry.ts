import { about } from '../../../shared/games/shapes/about.ts';
import type { KindEntry } from '../types.ts';

export const shapes: KindEntry<'shapes'> = {
  ...about,
  clockCovers: 'a whole run',
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
