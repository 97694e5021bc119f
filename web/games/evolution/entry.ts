import { about } from '../../../shared/games/evolution/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

const loadAddOns = withWords(['evolutionSetUp'], () => import('./set-up/AddOns.svelte'));

export const evolution: KindEntry<'evolution'> = {
  ...about,
  houseRules: ({ sets = [] }) => (sets.length > 1 ? loadAddOns : null),
  load: withWords(['play', 'evolution'], () => import('./index.ts')),
  loadSetUp: withWords(['evolutionSetUp'], () => import('./set-up.ts')),
  loadRules: withWords(['evolution', 'evolutionRules'], () => import('./Rules.svelte')),
};
