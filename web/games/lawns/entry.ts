import { about } from '../../../shared/games/lawns/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

export const lawns: KindEntry<'lawns'> = {
  ...about,
  load: withWords(['play', 'lawns'], () => import('./index.ts')),
  loadSetUp: withWords(['lawnsSetUp'], () => import('./set-up.ts')),
  loadRules: withWords(['lawnsRules'], () => import('./Rules.svelte')),
};
