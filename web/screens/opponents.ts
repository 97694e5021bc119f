import { allOpponents } from '../../shared/api/client/pages.ts';
import { api } from '../app/api.ts';
import { notePeople } from './people.svelte.ts';

/** Everyone that the player has played or blocked. */
export async function readOpponents() {
  const opponents = await allOpponents(api);
  notePeople(opponents);
  return opponents;
}
