import { challengesTo, creatorOf, type Game } from '../../shared/engine/game.ts';
import { decline } from '../../shared/engine/leaving.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import type { PlayerCall } from '../http/call.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { momentOf } from './moment.ts';
import { eachCandidate, findCandidates } from './own-games.ts';
import { withGame } from './pending-notices.ts';
import { settle } from './settle.ts';

/** Declines one player's challenges that the caller has not accepted. Harmless to repeat. */
export async function declineChallengesFrom(call: PlayerCall, senderId: string): Promise<void> {
  const { id } = call.player;
  const isPending = (game: Game) =>
    game.status === 'waiting' &&
    creatorOf(game)?.id === senderId &&
    challengesTo(game, id).length > 0;

  for await (const game of eachCandidate(call, id, await findCandidates(call, id, 'all'))) {
    if (isPending(game)) await declineIfPending(call, game.id);
  }
}

function declineIfPending(call: PlayerCall, gameId: string) {
  const { table, player } = call;
  return update(table, gameSlot(gameId), async (stored) => {
    if (!stored) return stored;
    const settled = await settle(call, stored);
    // It may have been accepted on another device since it was read.
    const [seat] = challengesTo(settled.game, player.id);
    if (seat === undefined) return settled;
    const declined = decline(settled.game, seat, momentOf(call));
    if (declined instanceof Refusal) return settled;
    return withGame(settled, declined, { now: call.now(), by: player.id });
  });
}
