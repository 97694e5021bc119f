import { secretIn } from '../../shared/api/links.ts';
import { challengesTo, presentPeople, type Game, type Moment } from '../../shared/engine/game.ts';
import { at } from '../../shared/engine/lists.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import type { Seat } from '../../shared/engine/rules.ts';
import { join } from '../../shared/engine/seating.ts';
import { requireNotBlocked } from '../players/blocks.ts';
import { recheckInGame } from '../players/spread.ts';
import { personOf } from '../store/players.ts';
import { belongsIn, isInvitedBy } from './access.ts';
import { changeGame, type GameCall } from './change.ts';
import { linkPlayers, requireRoomForGame } from './own-games.ts';

export async function joinGame(call: GameCall, invite?: string) {
  const { player } = call;
  const secret = invite && secretIn(invite);
  const admits = (game: Game) =>
    belongsIn(game, player.id) || isInvitedBy(game, secret) || wasOpenToAnyone(game);

  const change = await changeGame(call, admits, async (game, _seat, moment) => {
    const joined = join(game, personOf(player), isInvitedBy(game, secret), moment);
    if (joined === game || joined instanceof Refusal) return joined;
    if (!belongsIn(game, player.id) && !isInvitedBy(game, secret)) {
      await Promise.all(presentPeople(game).map((person) => requireNotBlocked(call, person)));
    }
    await requireRoomForGame(call);
    return linkPlayers(call, joined, [player.id]);
  });
  await recheckInGame(call, [personOf(player)], change.game.id);
  return change;
}

/** Leaves from the caller's seat, or from the one that they are challenged to take. */
export function leaveGame(
  call: GameCall,
  leave: (game: Game, seat: Seat, moment: Moment) => Game | Refusal,
) {
  const { id } = call.player;
  return changeGame(
    call,
    (game) => belongsIn(game, id),
    (game, seat, moment) => leave(game, seat ?? at(challengesTo(game, id), 0), moment),
  );
}

/** Whoever loses the race for an open seat should hear that it is taken, not that it never was. */
const wasOpenToAnyone = ({ seats }: Game) =>
  seats.some(
    ({ holder }) =>
      holder.type === 'anyone' || (holder.type === 'person' && holder.came === 'anyone'),
  );
