import { LIMITS } from '../../shared/api/limits.ts';
import type { Opponent } from '../../shared/api/routes/games.ts';
import type { Holder } from '../../shared/engine/game.ts';
import { quote } from '../../shared/engine/refusal.ts';
import type { PlayerCall } from '../http/call.ts';
import { requireNotBlocked } from '../players/blocks.ts';
import { problem } from '../problem.ts';
import { loadPlayer, personOf } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { requireRoomForChallenge } from './own-games.ts';

const CHALLENGES: RateLimit = {
  name: 'challenge',
  most: LIMITS.challengesAnHour,
  windowSeconds: 60 * 60,
  detail: `A player can send ${LIMITS.challengesAnHour} challenges an hour.`,
};

/** The seats of a new game: the caller's, then one for each opponent. */
export async function holdersFor(
  call: PlayerCall,
  opponents: Opponent[],
  seatName?: string,
): Promise<Holder[]> {
  const ownSeat = (seatName?: string): Holder => ({
    type: 'person',
    ...personOf(call.player),
    seatName,
  });
  const ids = opponents.flatMap((opponent) => (opponent.type === 'player' ? [opponent.id] : []));
  if (new Set([call.player.id, ...ids]).size <= ids.length) {
    const detail = 'Challenge each player once, and not yourself. To share a device, use "me".';
    throw problem('bad-opponents', detail);
  }
  const others = opponents.map(async (opponent) => {
    if (opponent.type === 'player') return challenge(call, opponent.id);
    return opponent.type === 'me' ? ownSeat(opponent.name) : opponent;
  });
  return [ownSeat(seatName), ...(await Promise.all(others))];
}

async function challenge(call: PlayerCall, id: string): Promise<Holder> {
  const player = await loadPlayer(call.table, id);
  if (!player)
    throw problem('bad-opponents', `There is no player with the id ${quote(id)}, or not any more.`);
  await requireNotBlocked(call, player);
  await countAgainst(call, CHALLENGES, call.player.id);
  // After the count, since this check may read all of their games.
  await requireRoomForChallenge(call, player);
  return { type: 'challenge', id, name: player.name };
}
