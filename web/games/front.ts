import type { Kind } from '../../shared/games/kinds.ts';
import type { KindEntry } from './contract.ts';
import { lawns } from './lawns/entry.ts';

/** The game that the front page offers. */
export const FRONT_KIND: Kind = 'lawns';

/** Fetches the list of games only for another game, so that the list weighs nothing on this one. */
export async function loadEntry(name: string): Promise<KindEntry> {
  if (name === FRONT_KIND) return lawns as KindEntry;
  const entry = (await import('./kinds.ts')).kindNamed(name);
  if (!entry) throw new Error(`This page does not know the game ${name}.`);
  return entry;
}
