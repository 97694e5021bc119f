import type { KindEntry } from '../contract.ts';
import { about } from '../../../shared/games/lawns/about.ts';

export const lawns: KindEntry<'lawns'> = {
  ...about,
  load: () => import('./index.ts'),
  loadSetUp: () => import('./set-up.ts'),
  loadRules: () => import('./Rules.svelte'),
};
