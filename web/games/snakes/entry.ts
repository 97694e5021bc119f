import { about } from '../../../shared/games/snakes/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

export const snakes: KindEntry<'snakes'> = {
  ...about,
  load: withWords(['play', 'snakes'], () => import('./index.ts')),
  loadSetUp: withWords(['snakes'], () => import('./set-up.ts')),
  loadRules: withWords(['snakesRules'], () => import('./Rules.svelte')),
};
