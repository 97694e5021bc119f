import { SvelteMap } from 'svelte/reactivity';
import { api } from '../api.ts';

/** Names by id. A blocked player's challenge vanishes, so the home page confirms the block. */
export const blockedChallengers = new SvelteMap<string, string>();

export async function setBlocked(playerId: string, isBlocked: boolean) {
  await api.request(`${isBlocked ? 'PUT' : 'DELETE'} /me/blocks/{playerId}`, {
    params: { playerId },
  });
  if (!isBlocked) blockedChallengers.delete(playerId);
}
