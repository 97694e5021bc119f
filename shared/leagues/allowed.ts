import { DAY, isAhead } from '../engine/clocks/time.ts';
import { at } from '../engine/core/lists.ts';
import { isOver } from '../engine/core/position.ts';
import { notNow, type Refusal } from '../engine/core/refusal.ts';
import { LEAGUE_LIMITS } from '../limits.ts';
import { message } from '../messages/message.ts';
import { isDecided, isFull, successorOf, type Fixture, type League } from './league.ts';
import { isCurrent } from './schedule.ts';

// Why something cannot be done to a league now, or null if it can. The same checks refuse a request
// and tell the page which buttons to show.

type Check = Refusal | null;

export const staleLeague = () => notNow('stale-league', message('problems.league.stale'));

export const checkUnfinished = (league: League): Check =>
  isOver(league) ? notNow('league-over', message('problems.league.over')) : null;

export function checkOpen(league: League): Check {
  if (league.status !== 'running') return checkUnfinished(league);
  return notNow('league-started', message('problems.league.started'));
}

export function checkRunning(league: League): Check {
  if (league.status !== 'open') return checkUnfinished(league);
  return notNow('league-not-started', message('problems.league.notStarted'));
}

export function checkJoin(league: League): Check {
  const most = LEAGUE_LIMITS.players[league.format].max;
  const full = notNow('league-full', message('problems.league.full', { most }));
  return checkOpen(league) ?? (isFull(league) ? full : null);
}

export function checkStart(league: League): Check {
  const least = LEAGUE_LIMITS.players[league.format].min;
  const tooFew = notNow('too-few-players', message('problems.league.tooFew', { least }));
  return checkOpen(league) ?? (league.members.length < least ? tooFew : null);
}

export function checkExtend(league: League, fixture: Fixture): Check {
  const over = notNow('game-over', message('problems.league.gameOver'));
  return checkRunning(league) ?? (isDecided(fixture) ? over : null);
}

/** A finished league's results can be disputed for a while, unless its next season is set up. */
export function checkVoid(league: League, fixture: Fixture, now: number): Check {
  const mayReopen = league.status === 'finished' && !league.nextSeasonId && isCurrent(league, now);
  if (isOver(league) && !mayReopen) return checkUnfinished(league);
  if (fixture.round < league.entrants.length) {
    return notNow('round-over', message('problems.league.roundOver'));
  }
  return successorOf(league, fixture) ? staleLeague() : checkOwnRating(league, fixture);
}

/** An organiser must not be able to spare their own rating a loss, or one that they see coming. */
function checkOwnRating({ rated, organiser, members }: League, fixture: Fixture): Check {
  const { players, result, voided } = fixture;
  const seat = players.findIndex((seed) => at(members, seed).id === organiser.id);
  if (!rated || seat < 0 || voided || result === seat || result === 'none') return null;
  return notNow('organiser-in-game', message('leagues.refusals.ownGame'));
}

export function checkReplay(league: League, fixture: Fixture, now: number): Check {
  const refusal = checkVoid(league, fixture, now);
  if (refusal) return refusal;
  const players = fixture.players.map((seed) => at(league.members, seed));
  if (players.some(({ left, deleted }) => left ?? deleted)) {
    return notNow('player-left', message('problems.league.playerLeft'));
  }
  const most = LEAGUE_LIMITS.replays;
  if (league.fixtures.filter(({ attempt }) => attempt > 0).length < most) return null;
  return notNow('too-many-replays', message('problems.league.tooManyReplays', { most }));
}

/** When the organiser may nudge again, if not now. */
export function nextNudgeTime({ nudgedAt }: League, now: number): number | null {
  if (nudgedAt === undefined || isAhead(nudgedAt, now)) return null;
  return nudgedAt + DAY > now ? nudgedAt + DAY : null;
}
