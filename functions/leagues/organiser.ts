import type { BodyOf } from '../../shared/api/routes/index.ts';
import { at } from '../../shared/engine/core/lists.ts';
import {
  checkExtend,
  checkOpen,
  checkReplay,
  checkRunning,
  checkStart,
  checkUnfinished,
  checkVoid,
  nextNudgeTime,
} from '../../shared/leagues/allowed.ts';
import { withNews, type League } from '../../shared/leagues/league.ts';
import {
  cancelled,
  start,
  withGameReplayed,
  withGameVoided,
  withTimeGiven,
} from '../../shared/leagues/life.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context } from '../context.ts';
import { newLinkSecret, noSuchGame } from '../games/access.ts';
import { orThrow, problem } from '../problem.ts';
import { fixtureOfGame, type StoredLeague } from '../store/leagues.ts';
import { loadRatingsOf } from '../store/ratings.ts';
import { changeAsOrganiser, requireAsSeen } from './change.ts';
import { statusOfFixture } from './present.ts';
import { readProgress } from './progress.ts';

// What only a league's organiser may do. None of it shows them anything of a game.

export function startLeague(context: Context, actor: Actor, id: string, seenIds?: string[]) {
  return changeAsOrganiser(context, actor, id, async (stored) => {
    const { league } = stored;
    if (league.status === 'running') return stored;
    orThrow(checkStart(league));
    const ids = league.members.map((member) => member.id);
    requireAsSeen(seenIds?.toSorted().join(), ids.toSorted().join());
    const ratings = await loadRatingsOf(context.table, league.kind, ids);
    const now = context.now();
    const started = start(league, (playerId) => ratings.get(playerId) ?? 0, now);
    return { ...stored, league: started, barred: undefined, checkedAt: now };
  });
}

export function cancelLeague(context: Context, actor: Actor, id: string, seen?: League['status']) {
  return changeAsOrganiser(context, actor, id, (stored) => {
    const { league } = stored;
    if (league.status === 'cancelled') return stored;
    orThrow(checkUnfinished(league));
    requireAsSeen(seen, league.status);
    return { ...stored, league: cancelled(league, 'cancelled', context.now()) };
  });
}

export function extendLeague(
  context: Context,
  actor: Actor,
  id: string,
  { seconds, gameId, endsBy }: BodyOf<'POST /leagues/{id}/extend'>,
) {
  return changeAsOrganiser(context, actor, id, (stored) => {
    const { league } = stored;
    orThrow(checkRunning(league));
    const only = gameId === undefined ? undefined : requireFixture(stored, gameId);
    if (only !== undefined) orThrow(checkExtend(league, at(league.fixtures, only)));
    requireAsSeen(endsBy === undefined ? undefined : Date.parse(endsBy), league.endsBy);
    return { ...stored, league: withTimeGiven(league, seconds, context.now(), only) };
  });
}

export function nudgeLeague(context: Context, actor: Actor, id: string) {
  return changeAsOrganiser(context, actor, id, async (stored) => {
    const { league } = stored;
    const now = context.now();
    orThrow(checkRunning(league));
    const next = context.settings.limitsOff ? null : nextNudgeTime(league, now);
    if (next !== null) {
      throw problem('too-fast', message('problems.league.nudged'), Math.ceil((next - now) / 1000));
    }
    const { players } = await readProgress(context, stored);
    const news = { type: 'nudge' as const, playerIds: players.map(({ playerId }) => playerId) };
    return { ...stored, league: withNews({ ...league, nudgedAt: now }, news, now) };
  });
}

interface Dispute extends BodyOf<'POST /leagues/{id}/games/{gameId}/void'> {
  id: string;
  gameId: string;
}

export function voidLeagueGame(context: Context, actor: Actor, { id, gameId, status }: Dispute) {
  return changeAsOrganiser(context, actor, id, (stored) => {
    const { league } = stored;
    const index = requireFixture(stored, gameId);
    const fixture = at(league.fixtures, index);
    if (fixture.voided) return stored;
    orThrow(checkVoid(league, fixture, context.now()));
    requireAsSeen(status, statusOfFixture(league, fixture));
    return { ...stored, league: withGameVoided(league, index, context.now()) };
  });
}

export function replayLeagueGame(context: Context, actor: Actor, { id, gameId, status }: Dispute) {
  return changeAsOrganiser(context, actor, id, (stored) => {
    const { league } = stored;
    const index = requireFixture(stored, gameId);
    const fixture = at(league.fixtures, index);
    orThrow(checkReplay(league, fixture, context.now()));
    requireAsSeen(status, statusOfFixture(league, fixture));
    return { ...stored, league: withGameReplayed(league, index, context.now()) };
  });
}

export function renewLeagueInvite(context: Context, actor: Actor, id: string) {
  return changeAsOrganiser(context, actor, id, (stored) => {
    orThrow(checkOpen(stored.league));
    return { ...stored, invite: newLinkSecret(id), barred: undefined };
  });
}

export function setLeagueWatchable(context: Context, actor: Actor, id: string, isOpen: boolean) {
  return changeAsOrganiser(context, actor, id, (stored) =>
    isOpen
      ? { ...stored, watch: stored.watch ?? newLinkSecret(id) }
      : { ...stored, watch: undefined, isInviteBlind: true },
  );
}

function requireFixture(stored: StoredLeague, gameId: string): number {
  const index = fixtureOfGame(stored, gameId);
  if (index < 0) throw noSuchGame();
  return index;
}
