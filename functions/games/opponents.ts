import type { Opponent } from '../../shared/api/routes/games.ts';
import { holderFor } from '../../shared/api/seats.ts';
import type { Holder } from '../../shared/engine/core/game.ts';
import { looksOf } from '../../shared/goose.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import { requireNotBlocked } from '../players/blocks.ts';
import { problem } from '../problem.ts';
import type { Context } from '../context.ts';
import { loadPlayer, personOf, type StoredPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { requireRoomForChallenge } from './own-games.ts';

const CHALLENGES: RateLimit = {
  name: 'challenge',
  most: LIMITS.challengesAnHour,
  windowSeconds: 60 * 60,
  explanation: message('problems.limits.challenges', { most: LIMITS.challengesAnHour }),
};

/** The seats of a new game: its creator's, then one for each opponent. */
export async function holdersFor(
  context: Context,
  creator: StoredPlayer,
  opponents: Opponent[],
  seatName?: string,
): Promise<Holder[]> {
  const person = personOf(creator);
  const ids = opponents.flatMap((opponent) => (opponent.type === 'player' ? [opponent.id] : []));
  if (new Set([creator.id, ...ids]).size <= ids.length) {
    throw problem('bad-opponents', message('problems.technical.challengedTwice'));
  }
  const others = opponents.map(async (opponent) => {
    if (opponent.type === 'player') return challenge(context, creator.id, opponent.id);
    return holderFor(opponent, person);
  });
  return [holderFor({ type: 'me', name: seatName }, person), ...(await Promise.all(others))];
}

async function challenge(context: Context, senderId: string, id: string): Promise<Holder> {
  const player = await loadPlayer(context.table, id);
  if (!player) throw problem('bad-opponents', message('problems.opponent.gone', { id: quote(id) }));
  if (player.suspended) {
    const name = quote(player.name);
    throw problem('bad-opponents', message('problems.opponent.suspended', { name }));
  }
  await requireNotBlocked(context.table, senderId, player);
  await countAgainst(context, CHALLENGES, senderId);
  // This may read all of their games, so the rate limit comes first.
  await requireRoomForChallenge(context, personOf(player));
  return { type: 'challenge', id, name: player.name, ...looksOf(player) };
}
