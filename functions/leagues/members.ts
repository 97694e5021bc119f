import { secretIn } from '../../shared/api/links.ts';
import { checkJoin, checkUnfinished } from '../../shared/leagues/allowed.ts';
import { belongsToLeague, memberOf, type League } from '../../shared/leagues/league.ts';
import { copyOf, without } from '../../shared/leagues/life.ts';
import { LEAGUE_LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context } from '../context.ts';
import { requireRoomForGame } from '../games/own-games.ts';
import { requireNotBlocked } from '../players/blocks.ts';
import { orThrow, problem } from '../problem.ts';
import { linkLeague } from '../store/league-links.ts';
import type { StoredLeague } from '../store/leagues.ts';
import { personOf } from '../store/players.ts';
import { isInvitation, noSuchLeague } from './access.ts';
import { changeAsOrganiser, changeLeague, requireAsSeen } from './change.ts';
import { recheckInLeague, requireRoomForLeague } from './own-leagues.ts';
import { presentLeague } from './present.ts';

export async function joinLeague(context: Context, actor: Actor, id: string, invite?: string) {
  const person = copyOf(personOf(actor.player));
  const link = invite && secretIn(invite);
  let isAdmitted = false;

  const stored = await changeLeague(context, actor, id, async (found) => {
    const { league, barred = [] } = found;
    if (!belongsToLeague(league, person.id) && !isInvitation(found, link)) throw noSuchLeague();
    const member = memberOf(league, person.id);
    if (member && !member.left) return found;
    orThrow(checkJoin(league));
    if (barred.includes(person.id)) {
      throw problem('removed-from-league', message('problems.league.removed'));
    }
    // Once only, however many others join at the same moment and make this write start again.
    if (!isAdmitted) await admit(context, league, person.id);
    isAdmitted = true;
    return { ...found, league: { ...league, members: [...league.members, person] } };
  });
  await recheckInLeague(context, [person], id);
  return presentLeague(context, stored, { playerId: person.id, link });
}

/** Limits are checked here and not at the start, which one busy player must not hold up. */
async function admit(context: Context, league: League, playerId: string): Promise<void> {
  await requireRoomForGame(context, playerId);
  if (league.organiser.id === playerId) return;
  await requireNotBlocked(context.table, playerId, league.organiser);
  await requireRoomForLeague(context, playerId);
  await linkLeague(context.table, playerId, league);
}

type Seen = { status?: League['status'] };

export async function withdrawFromLeague(context: Context, actor: Actor, id: string, seen: Seen) {
  const playerId = actor.player.id;
  const stored = await changeLeague(context, actor, id, (found) => {
    if (!belongsToLeague(found.league, playerId)) throw noSuchLeague();
    return withoutMember(context, found, playerId, 'withdrew', seen);
  });
  return presentLeague(context, stored, { playerId });
}

export function removeFromLeague(
  context: Context,
  actor: Actor,
  { id, playerId }: { id: string; playerId: string },
  seen: Seen,
) {
  return changeAsOrganiser(context, actor, id, (found) => {
    if (playerId === actor.player.id) {
      return withoutMember(context, found, playerId, 'withdrew', seen);
    }
    const stored = withoutMember(context, found, playerId, 'removed', seen);
    if (stored.league.status !== 'open') return stored;
    const barred = [...(stored.barred ?? []), playerId];
    return { ...stored, barred: barred.slice(-LEAGUE_LIMITS.players.knockout.max) };
  });
}

function withoutMember(
  { now }: Context,
  stored: StoredLeague,
  playerId: string,
  why: 'withdrew' | 'removed',
  seen: Seen,
): StoredLeague {
  const { league } = stored;
  const member = memberOf(league, playerId);
  if (!member) throw problem('not-in-league', message('problems.league.notAMember'));
  if (member.left) return stored;
  orThrow(checkUnfinished(league));
  requireAsSeen(seen.status, league.status);
  return { ...stored, league: without(league, playerId, why, now()) };
}
