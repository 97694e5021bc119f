import { secretIn } from '../../shared/api/links.ts';
import {
  challengesTo,
  presentPeople,
  type Game,
  type MoveContext,
} from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import type { Seat } from '../../shared/engine/core/rules.ts';
import { join } from '../../shared/engine/core/seating.ts';
import { requireNotBlocked } from '../players/blocks.ts';
import { recheckInGame } from '../players/recheck.ts';
import type { Actor, Context } from '../context.ts';
import { personOf } from '../store/players.ts';
import { belongsIn, isInvitedBy, newLinkSecret } from './access.ts';
import { changeFromSeat, changeGame, type GameTarget } from './change.ts';
import { linkPlayers, requireRoomForGame } from './own-games.ts';

export async function joinGame(
  context: Context,
  actor: Actor,
  target: GameTarget,
  invite?: string,
) {
  const { player } = actor;
  const secret = invite && secretIn(invite);
  const admits = (game: Game) =>
    belongsIn(game, player.id) || isInvitedBy(game, secret) || wasOpenToAnyone(game);

  const change = await changeGame(
    context,
    actor,
    target,
    admits,
    async (game, _seat, moveContext) => {
      const joined = join(game, personOf(player), isInvitedBy(game, secret), moveContext);
      if (joined === game || joined instanceof Refusal) return joined;
      if (!belongsIn(game, player.id) && !isInvitedBy(game, secret)) {
        await Promise.all(
          presentPeople(game).map((person) => requireNotBlocked(context.table, player.id, person)),
        );
      }
      await requireRoomForGame(context, player.id);
      return linkPlayers(context, joined, [player.id]);
    },
  );
  await recheckInGame(context, [personOf(player)], change.game.id);
  return change.game;
}

/** Leaves from the caller's seat, or from the one that they are challenged to take. */
export async function leaveGame(
  context: Context,
  actor: Actor,
  target: GameTarget,
  leave: (game: Game, seat: Seat, moveContext: MoveContext) => Game | Refusal,
) {
  const { id } = actor.player;
  const change = await changeGame(
    context,
    actor,
    target,
    (game) => belongsIn(game, id),
    (game, seat, moveContext) => leave(game, seat ?? at(challengesTo(game, id), 0), moveContext),
  );
  return change.game;
}

/** Opens or closes the link by which others can watch. */
export async function setWatchable(
  context: Context,
  actor: Actor,
  target: GameTarget,
  isOpen: boolean,
) {
  const change = await changeFromSeat(context, actor, target, (game) => ({
    ...game,
    watch: isOpen ? (game.watch ?? newLinkSecret(game.id)) : undefined,
  }));
  return change.game;
}

/** Whoever loses the race for an open seat should be told `seat-taken`, not `no-such-game`. */
const wasOpenToAnyone = ({ seats }: Game) =>
  seats.some(
    ({ holder }) =>
      holder.type === 'anyone' || (holder.type === 'person' && holder.came === 'anyone'),
  );
