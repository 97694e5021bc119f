import type { Kind } from '../../shared/games/kinds.ts';
import type { KindEntry } from './contract.ts';
import { evolution } from './evolution/entry.ts';
import { mechs } from './mechs/entry.ts';
import { shapes } from './shapes/entry.ts';
import { snakes } from './snakes/entry.ts';

/** Every kind of game that the page can show. Each is loaded when it is first opened. */
const kinds: { [K in Kind]?: KindEntry<K> } = {
  lawns: {
    title: 'Lawns',
    levels: {
      easy: 'Pecks about and hopes.',
      medium: 'Finishes what it bites.',
      hard: 'Knows where lawns can fit.',
      expert: 'Has thought of little else.',
    },
    load: () => import('./lawns/index.ts'),
    loadSetUp: () => import('./lawns/set-up.ts'),
    loadRules: () => import('./lawns/Rules.svelte'),
  },
  shapes,
  snakes,
  evolution,
  mechs,
};

/** The game that the front page offers. */
export const FRONT_KIND: Kind = 'lawns';

export const KIND_NAMES = Object.keys(kinds);

/** Undefined for a kind that only a newer page knows. */
export const kindNamed = (name: string) =>
  Object.hasOwn(kinds, name) ? (kinds[name as Kind] as KindEntry) : undefined;
