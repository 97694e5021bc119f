import { longestGameMs } from '../engine/clocks/bounds.ts';
import { DAY, MINUTE, type Period } from '../engine/clocks/time.ts';
import type { Clock } from '../engine/core/game.ts';
import { LEAGUE_LIMITS } from '../limits.ts';
import type { Fixture, Format, League } from './league.ts';
import { roundsOf } from './pairing.ts';

// When a league ends at the latest.

const DAY_IN_SECONDS = DAY / 1000;

/** Allowed after each game, for the worker to notice that its time has run out. */
const MARGIN = 15 * MINUTE;

/** The clock of a league's games: one under which every game ends by itself, by a known time. */
export function leagueClock(asked?: Pick<Clock, 'secondsPerTurn' | 'secondsPerGame'>) {
  const secondsPerTurn = asked?.secondsPerTurn ?? 3 * DAY_IN_SECONDS;
  const secondsPerGame = asked?.secondsPerGame ?? Math.max(7 * DAY_IN_SECONDS, 2 * secondsPerTurn);
  return { secondsPerTurn, onTimeout: 'forfeit', secondsPerGame, holidays: false } satisfies Clock;
}

export const DEFAULT_LEAGUE_CLOCK = leagueClock();

const msAGame = (clock: Clock) => (longestGameMs(clock) ?? Infinity) + MARGIN;

/** From the start to the latest end. Each round of a knockout may need a replay. */
export const longestLeagueMs = (format: Format, players: number, clock: Clock) =>
  msAGame(clock) * (format === 'knockout' ? 2 * roundsOf(format, players) : 1);

/** The league, with a later promised end if this game may last until after what that allows for. */
export function allowingFor(league: League, { round, attempt }: Fixture, gameEnd: number): League {
  const { format, members, clock, fixtures, endsBy = 0 } = league;
  const isSecond = attempt > 0 && fixtures.every((game) => game.round !== round || !game.voided);
  const gamesAfter =
    format === 'knockout' ? 2 * (roundsOf(format, members.length) - round) + (isSecond ? 0 : 1) : 0;
  const latest = gameEnd + gamesAfter * msAGame(clock);
  // A game that was made a few seconds after the start only uses some of its margin.
  return latest + MARGIN / 3 > endsBy ? { ...league, endsBy: latest + MARGIN } : league;
}

/** When an open league is cancelled, unless it has been started. */
export const lapseTime = ({ status, createdAt, openSince = createdAt }: League) =>
  status === 'open' ? openSince + LEAGUE_LIMITS.openDays * DAY : null;

/** An open league does not lapse because nobody could reach the server to start it. */
export function withOutageForgiven(league: League, { from, until }: Period): League {
  const time = lapseTime(league);
  return time !== null && time > from && time <= until ? { ...league, openSince: until } : league;
}

/** Unfinished, or ended so lately that its results can still be disputed. */
export const isCurrent = ({ endedAt }: League, now: number) =>
  endedAt === undefined || now < endedAt + LEAGUE_LIMITS.daysToDispute * DAY;
