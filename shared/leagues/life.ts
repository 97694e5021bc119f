import type { Game, Person } from '../engine/core/game.ts';
import { at } from '../engine/core/lists.ts';
import { looksOf } from '../goose.ts';
import { matchesOf } from './bracket.ts';
import {
  isDecided,
  isMeeting,
  memberOf,
  withFixture,
  withNews,
  type Departure,
  type Fixture,
  type League,
  type Seed,
} from './league.ts';
import { everyPair, firstRound, roundsOf } from './pairing.ts';
import { longestLeagueMs } from './schedule.ts';
import { winnersOf } from './standings.ts';

// How a league changes. Nothing here refuses: see allowed.ts.

/** Seeds the members by rating, and by when they joined if they have the same. */
export function start(open: League, ratingOf: (playerId: string) => number, now: number): League {
  const members = open.members.toSorted((a, b) => ratingOf(b.id) - ratingOf(a.id));
  const endsBy = now + longestLeagueMs(open.format, members.length, open.clock);
  const running = { ...open, members, status: 'running' as const, startedAt: now, endsBy };
  const league = withNews(running, { type: 'start' }, now);
  if (league.format === 'knockout') {
    return advance({ ...league, entrants: [firstRound(members.length)] }, now);
  }
  const fixtures = everyPair(members.length).map((players) => ({ round: 1, players, attempt: 0 }));
  return { ...league, fixtures };
}

/** Notes how a fixture's game has ended. It returns the same league if that is known already. */
export function withResult(league: League, index: number, game: Game, now: number): League {
  const fixture = at(league.fixtures, index);
  if (fixture.voided) return league;
  if (game.voidedBy) return following(league, voided(league, index, now), now);
  const result = resultOf(game);
  if (result === fixture.result) return league;
  // A cancelled league keeps only the results that came before it was cancelled.
  if (league.status === 'cancelled' && game.movedAt >= (league.endedAt ?? 0)) return league;

  const movers = fixture.players.filter((_, seat) => game.log.some((step) => step.seat === seat));
  const members = league.members.map((member, seed) =>
    movers.includes(seed) ? { ...member, hasPlayed: true as const } : member,
  );
  const hasLoserMoved = movers.some((seed) => fixture.players.indexOf(seed) !== result);
  const isNoShow = !hasLoserMoved && game.ending?.reason === 'timeout';
  const isForfeit = result === 'none' || game.left.length > 0;
  const forfeit = isNoShow ? 'no-show' : isForfeit ? 'other' : undefined;
  const noted = withFixture({ ...league, members }, index, { result, forfeit });
  return following(league, withNews(noted, { type: 'result', fixture: index }, now), now);
}

/** A host may void a game at any time, and so give a finished league another winner. */
function following(before: League, league: League, now: number): League {
  const playerIds = winnersOf(league);
  if (playerIds.join() === winnersOf(before).join()) return advance(league, now);
  return withNews(league, { type: 'winner', playerIds }, now);
}

function resultOf({ status, winners }: Game): Fixture['result'] {
  if (status === 'cancelled') return 'none';
  if (winners.length !== 1) return 'draw';
  return winners[0] === 0 ? 0 : 1;
}

/** Before the start they come off the list. After it they stay on, and forfeit their open games. */
export function without(league: League, playerId: string, why: Departure, now: number): League {
  const member = memberOf(league, playerId);
  if (!member || member.left || league.endedAt !== undefined) return league;
  const members =
    league.status === 'open'
      ? league.members.filter((other) => other !== member)
      : league.members.map((other) => (other === member ? { ...member, left: why } : other));
  return advance(withNews({ ...league, members }, { type: 'left', playerId, why }, now), now);
}

export function cancelled(league: League, ending: League['ending'], now: number): League {
  const ended = { ...league, status: 'cancelled' as const, ending, endedAt: now };
  return withNews(ended, { type: 'cancel' }, now);
}

export const withGameVoided = (league: League, index: number, now: number) =>
  advance(voided(reopened(league), index, now), now);

export function withGameReplayed(league: League, index: number, now: number): League {
  const { round, players } = at(league.fixtures, index);
  return withGameAdded(voided(reopened(league), index, now), round, players, now);
}

/** Adds time to one open game, or to all. */
export function withTimeGiven(league: League, seconds: number, now: number, only?: number): League {
  const fixtures = league.fixtures.map((fixture, index) =>
    isDecided(fixture) || index !== (only ?? index)
      ? fixture
      : { ...fixture, givenMs: (fixture.givenMs ?? 0) + seconds * 1000 },
  );
  return withNews({ ...league, fixtures }, { type: 'time', seconds, fixture: only }, now);
}

/** What a league keeps of a player. */
export const copyOf = ({ holiday, suspended, ...kept }: Person): Person => ({
  ...kept,
  ...looksOf(kept),
});

/** Brings a player's copies up to date. One who is deleted or suspended leaves. */
export function withPerson(before: League, person: Person, now: number): League {
  const copy = copyOf(person);
  const isOutdated = (old: Person) =>
    old.id === copy.id &&
    // A deletion is final, whichever of two writers comes last.
    !old.deleted &&
    JSON.stringify({ ...old, ...copy }) !== JSON.stringify(old);
  const updated = <T extends Person>(old: T) => (isOutdated(old) ? { ...old, ...copy } : old);
  const { organiser, members } = before;
  const league = [organiser, ...members].some(isOutdated)
    ? { ...before, organiser: updated(organiser), members: members.map(updated) }
    : before;

  if (!person.deleted && !person.suspended) return league;
  const rest = without(league, person.id, person.deleted ? 'deleted' : 'suspended', now);
  // A running league needs no organiser, but nobody else could start an open one.
  const isStranded = rest.status === 'open' && organiser.id === person.id;
  return isStranded ? cancelled(rest, 'organiser-gone', now) : rest;
}

function voided(league: League, index: number, now: number): League {
  if (at(league.fixtures, index).voided) return league;
  const marked = withFixture(league, index, { voided: true });
  return withNews(marked, { type: 'void', fixture: index }, now);
}

const reopened = (league: League): League => ({
  ...league,
  status: 'running',
  ending: undefined,
  endedAt: undefined,
});

function withGameAdded(league: League, round: number, players: [Seed, Seed], now: number): League {
  const attempt = league.fixtures.filter((other) => isMeeting(other, round, players)).length;
  const added = { ...league, fixtures: [...league.fixtures, { round, players, attempt }] };
  if (attempt === 0) return added;
  return withNews(added, { type: 'replay', fixture: league.fixtures.length }, now);
}

/** Does whatever the results call for: a replay, the next round, or the finish. */
function advance(league: League, now: number): League {
  if (league.status !== 'running') return league;
  if (league.format === 'round-robin') {
    return league.fixtures.every(isDecided) ? finished(league, now) : league;
  }
  const round = league.entrants.length;
  const matches = matchesOf(league, round);
  const undecided = matches.filter(({ decidedBy }) => decidedBy === null);
  if (undecided.length > 0) {
    return undecided.reduce((paired, { players: [one, other], games }) => {
      if (one === null || other === null || !games.every(isDecided)) return paired;
      // The lower seed moves first, so that the higher goes on if neither comes.
      const first = games.at(-1)?.players[1] ?? Math.max(one, other);
      return withGameAdded(paired, round, [first, first === one ? other : one], now);
    }, league);
  }
  if (round === roundsOf('knockout', league.members.length)) return finished(league, now);
  const entrants = [...league.entrants, matches.map(({ winner }) => winner)];
  return advance(withNews({ ...league, entrants }, { type: 'round', round: round + 1 }, now), now);
}

function finished(running: League, now: number): League {
  const league: League = { ...running, status: 'finished', ending: 'played', endedAt: now };
  return withNews(league, { type: 'winner', playerIds: winnersOf(league) }, now);
}
