import type * as Api from '../../shared/api/league.ts';
import { leagueLink } from '../../shared/api/league-links.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import {
  checkExtend,
  checkJoin,
  checkReplay,
  checkStart,
  checkVoid,
  nextNudgeTime,
} from '../../shared/leagues/allowed.ts';
import { bracketOf } from '../../shared/leagues/bracket.ts';
import {
  belongsToLeague,
  hasLeft,
  isDecided,
  memberOf,
  successorOf,
  type Fixture,
  type League,
  type Seed,
} from '../../shared/leagues/league.ts';
import { roundsOf } from '../../shared/leagues/pairing.ts';
import { lapseTime, longestLeagueMs } from '../../shared/leagues/schedule.ts';
import { pointsIn, standingsOf, winnersOf } from '../../shared/leagues/standings.ts';
import { LEAGUE_LIMITS } from '../../shared/limits.ts';
import { distinctNames } from '../../shared/text/names.ts';
import type { Context, Reader } from '../context.ts';
import { gameIdOf, type StoredLeague } from '../store/leagues.ts';
import { isInvitation } from './access.ts';

// Every league that leaves the server passes through here, and only the fields named here are sent.

const isoTime = (time?: number | null) =>
  typeof time === 'number' ? new Date(time).toISOString() : null;

export function summarizeLeague(league: League, playerId: string | undefined): Api.LeagueSummary {
  const { id, name, kind, format, status, rated, organiser, members } = league;
  const member = memberOf(league, playerId);
  const own = standingsOf(league).find(({ seed }) => members[seed] === member);
  return {
    ...{ id, name, kind, format, status, rated },
    organiser: { id: organiser.id, name: organiser.name, deleted: organiser.deleted || undefined },
    playerCount: members.length,
    createdAt: new Date(league.createdAt).toISOString(),
    startedAt: isoTime(league.startedAt),
    endedAt: isoTime(league.endedAt),
    endsBy: isoTime(league.endsBy),
    ending: league.ending ? { reason: league.ending } : null,
    winners: winnersOf(league),
    you: {
      organiser: organiser.id === playerId,
      playing: member !== undefined && !member.left,
      rank: own && league.startedAt !== undefined ? own.rank : null,
    },
  };
}

export function presentLeague(context: Context, stored: StoredLeague, reader: Reader): Api.League {
  const { league } = stored;
  const { format, members, clock } = league;
  const summary = summarizeLeague(league, reader.playerId);
  const hasStarted = league.startedAt !== undefined;
  const labels = distinctNames(members);
  const named = (seed: Seed) => {
    const { id, name } = at(members, seed);
    return { name, label: labels.get(id) ?? name };
  };
  const nextNudge = context.settings.limitsOff ? null : nextNudgeTime(league, context.now());

  return {
    ...summary,
    options: league.options,
    clock,
    minPlayers: LEAGUE_LIMITS.players[format].min,
    maxPlayers: LEAGUE_LIMITS.players[format].max,
    longestSeconds: longestLeagueMs(format, members.length, clock) / 1000,
    lapsesAt: isoTime(lapseTime(league)),
    players: members.map(({ id, left, deleted, bot, goose }, seed) => ({
      id,
      ...named(seed),
      seed: hasStarted ? seed + 1 : null,
      left: left ?? null,
      deleted: deleted || undefined,
      bot,
      goose,
    })),
    games: league.fixtures.map((fixture) => ({
      ...presentFixture(stored, fixture),
      may: summary.you.organiser ? actsOnGame(league, fixture, context.now()) : [],
    })),
    standings: standingsOf(league).map(({ seed, ...figures }) => ({
      playerId: at(members, seed).id,
      ...named(seed),
      ...figures,
      played: figures.won + figures.drawn + figures.lost,
      left: hasLeft(league, seed),
    })),
    round: hasStarted ? Math.max(league.entrants.length, 1) : null,
    rounds: hasStarted ? roundsOf(format, members.length) : null,
    bracket: league.entrants.length > 0 ? presentBracket(stored) : null,
    may: actsOnLeague(stored, reader, summary.you, nextNudge === null),
    nextNudgeAt: summary.you.organiser ? isoTime(nextNudge) : null,
    ...(belongsToLeague(league, reader.playerId) && linksFor(context, stored, reader)),
  };
}

export function statusOfFixture(league: League, fixture: Fixture): Api.LeagueGame['status'] {
  if (isDecided(fixture)) {
    return fixture.result === undefined || fixture.result === 'none' ? 'cancelled' : 'finished';
  }
  if (league.status === 'cancelled') return 'cancelled';
  return fixture.made ? 'active' : 'waiting';
}

/** A suspended player can read a league, and do nothing to it. */
export const withNoActs = (league: Api.League): Api.League => ({
  ...league,
  may: [],
  games: league.games.map((game) => ({ ...game, may: [] })),
});

function presentFixture(stored: StoredLeague, fixture: Fixture): Omit<Api.LeagueGame, 'may'> {
  const { league } = stored;
  const players = fixture.players.map((seed) => at(league.members, seed).id);
  const points = pointsIn(league, fixture);
  const successor = successorOf(league, fixture);
  return {
    id: gameIdOf(stored, fixture),
    round: fixture.round,
    players,
    status: statusOfFixture(league, fixture),
    winners: players.filter((_, seat) => points?.[seat] === 1),
    points,
    forfeit: fixture.forfeit !== undefined,
    voided: fixture.voided ?? false,
    replayedAs: successor ? gameIdOf(stored, successor) : null,
  };
}

function presentBracket(stored: StoredLeague): Api.League['bracket'] {
  const idOf = (seed: Seed | null) => (seed === null ? null : at(stored.league.members, seed).id);
  return bracketOf(stored.league).map((matches) =>
    matches.map(({ players, games, winner, decidedBy }) => ({
      players: players.map(idOf),
      games: games.map((fixture) => gameIdOf(stored, fixture)),
      winner: idOf(winner),
      decidedBy,
    })),
  );
}

const namesOfTrue = <Name extends string>(table: Record<Name, boolean>) =>
  (Object.keys(table) as Name[]).filter((name) => table[name]);

const actsOnGame = (league: League, fixture: Fixture, now: number) =>
  namesOfTrue({
    extend: !checkExtend(league, fixture),
    void: !fixture.voided && !checkVoid(league, fixture, now),
    replay: !checkReplay(league, fixture, now),
  });

type You = Api.LeagueSummary['you'];

function actsOnLeague(stored: StoredLeague, reader: Reader, you: You, mayNudge: boolean) {
  const { league, barred = [] } = stored;
  const isWelcome = isInvitation(stored, reader.link) && !barred.includes(reader.playerId ?? '');
  const members = namesOfTrue({
    join: (isWelcome || you.organiser) && !you.playing && !checkJoin(league),
    withdraw: you.playing && !isOver(league),
  });
  const organisers = namesOfTrue({
    start: !checkStart(league),
    remove: !isOver(league),
    cancel: !isOver(league),
    extend: league.status === 'running',
    nudge: league.status === 'running' && mayNudge,
    'next-season': isOver(league) && !league.nextSeasonId,
    'renew-invite': league.status === 'open',
    'watch-link': true,
  });
  return you.organiser ? [...members, ...organisers] : members;
}

function linksFor({ origin }: Context, { league, invite, watch }: StoredLeague, reader: Reader) {
  const { id, status, organiser, previousSeasonId, nextSeasonId } = league;
  const isOrganiser = organiser.id === reader.playerId;
  const member = memberOf(league, reader.playerId);
  const mayInvite = isOrganiser && status === 'open';
  return {
    ...(mayInvite && { invite, inviteUrl: leagueLink(origin, id, 'invite', invite) }),
    watchUrl: watch && leagueLink(origin, id, 'watch', watch),
    // Another season is closed to those who are not in it.
    ...((isOrganiser || member?.isReturning) && { previousSeasonId }),
    ...(!member?.left || isOrganiser ? { nextSeasonId } : {}),
  };
}
