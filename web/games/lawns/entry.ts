import { about } from '../../../shared/games/lawns/about.ts';
import { withWords } from '../../language/load.ts';
import type { KindEntry } from '../types.ts';

const loadHouseRules = withWords(['lawnsHouse'], () => import('./HouseRules.svelte'));

export const lawns: KindEntry<'lawns'> = {
  ...about,
  clockCovers: ({ pace }) => (pace === 'race' ? 'run' : 'turn'),
  offer: { label: 'home.offers.lawns', mark: 'home.lists.race', options: { pace: 'race' } },
  // The server fills in every house rule as soon as one is named.
  houseRules: ({ width }) => (width ? loadHouseRules : null),
  load: withWords(['play', 'lawns'], () => import('./index.ts')),
  loadSetUp: withWords(['lawnsSetUp', 'lawnsHouse', 'lawnsRefusals'], () => import('./set-up.ts')),
  loadRules: withWords(['lawnsRules', 'lawnsHouse'], () => import('./Rules.svelte')),
};
