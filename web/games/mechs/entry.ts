import { about } from '../../../shared/games/mechs/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

export const mechs: KindEntry<'mechs'> = {
  ...about,
  load: withWords(['play', 'mechs'], () => import('./index.ts')),
  loadSetUp: withWords(['mechsSetUp'], () => import('./set-up.ts')),
  loadRules: withWords(['mechsRules'], () => import('./Rules.svelte')),
};
