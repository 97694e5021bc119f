import { challengesTo, creatorOf, type Game } from '../../shared/engine/core/game.ts';
import { decline } from '../../shared/engine/core/leaving.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import { newMoveContext, type Context } from '../context.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { eachCandidate, findCandidates } from './own-games.ts';
import { withGame } from './pending-notices.ts';
import { applyTimeLimits } from './time-limits.ts';

/** Declines a sender's challenges that the player has not accepted. Harmless to repeat. */
export async function declineChallengesFrom(
  context: Context,
  id: string,
  senderId: string,
): Promise<void> {
  const isPending = (game: Game) =>
    game.status === 'waiting' &&
    creatorOf(game)?.id === senderId &&
    challengesTo(game, id).length > 0;

  for await (const game of eachCandidate(context, id, await findCandidates(context, id, 'all'))) {
    if (isPending(game)) await declineIfPending(context, id, game.id);
  }
}

function declineIfPending(context: Context, playerId: string, gameId: string) {
  return update(context.table, gameSlot(gameId), async (stored) => {
    if (!stored) return stored;
    const settled = await applyTimeLimits(context, stored);
    // It may have been accepted on another device since it was read.
    const [seat] = challengesTo(settled.game, playerId);
    if (seat === undefined) return settled;
    const declined = decline(settled.game, seat, newMoveContext(context));
    if (declined instanceof Refusal) return settled;
    return withGame(settled, declined, { now: context.now(), by: playerId });
  });
}
