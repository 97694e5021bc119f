import type { Kind } from '../../shared/games/kinds.ts';
import { evolution } from './evolution/entry.ts';
import { lawns } from './lawns/entry.ts';
import { mechs } from './mechs/entry.ts';
import { shapes } from './shapes/entry.ts';
import { snakes } from './snakes/entry.ts';
import type { KindEntry } from './types.ts';

/** Every kind of game that the page can show. Each is loaded when it is first opened. */
const kinds: { [K in Kind]: KindEntry<K> } = {
  lawns,
  shapes,
  snakes,
  evolution,
  mechs,
};

export const KIND_NAMES = Object.keys(kinds);

/** Undefined for a kind that only a newer page knows. */
export const kindNamed = (name: string) =>
  Object.hasOwn(kinds, name) ? (kinds[name as Kind] as KindEntry) : undefined;

/** The game that the front page offers. */
export const FRONT_KIND = lawns.kind;
