import { about } from '../../../shared/games/lawns/about.ts';
import type { KindEntry } from '../types.ts';

export const lawns: KindEntry<'lawns'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
