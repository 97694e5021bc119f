import { about } from '../../../shared/games/shapes/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

export const shapes: KindEntry<'shapes'> = {
  ...about,
  clockCovers: () => 'run',
  load: withWords(['play', 'shapes'], () => import('./index.ts')),
  loadSetUp: withWords(['shapes'], () => import('./set-up.ts')),
  loadRules: withWords(['shapesRules'], () => import('./Rules.svelte')),
};
