import type { Opponent } from '../../shared/api/routes/games.ts';
import type { Holder } from '../../shared/engine/game.ts';
import { quote } from '../../shared/engine/refusal.ts';
import type { PlayerCall } from '../http/call.ts';
import { problem } from '../problem.ts';
import { loadPlayer } from '../store/players.ts';

/** The seats of a new game: the caller's, then one for each opponent. */
export async function holdersFor(call: PlayerCall, opponents: Opponent[]): Promise<Holder[]> {
  const creator: Holder = { type: 'person', id: call.player.id, name: call.player.name };
  const ids = opponents.flatMap((opponent) => (opponent.type === 'player' ? [opponent.id] : []));
  if (new Set([creator.id, ...ids]).size <= ids.length) {
    const detail = 'Challenge each player once, and not yourself. To share a device, use "me".';
    throw problem('bad-opponents', detail);
  }
  const others = opponents.map(async (opponent) => {
    if (opponent.type === 'player') return challenge(call, opponent.id);
    return opponent.type === 'me' ? creator : opponent;
  });
  return [creator, ...(await Promise.all(others))];
}

async function challenge({ table }: PlayerCall, id: string): Promise<Holder> {
  const player = await loadPlayer(table, id);
  if (!player) throw problem('bad-opponents', `There is no player with the id ${quote(id)}.`);
  return { type: 'challenge', id, name: player.name };
}
