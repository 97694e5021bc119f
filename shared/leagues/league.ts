import type { Clock, Person } from '../engine/core/game.ts';
import { at } from '../engine/core/lists.ts';
import { LEAGUE_LIMITS } from '../limits.ts';

export const FORMATS = ['round-robin', 'knockout'] as const;
export const STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
export const DEPARTURES = ['withdrew', 'removed', 'deleted', 'suspended'] as const;
export const ENDINGS = ['played', 'cancelled', 'lapsed', 'organiser-gone'] as const;

export type Format = (typeof FORMATS)[number];
export type Departure = (typeof DEPARTURES)[number];

/** A member's place in the league's list. Once it has started, 0 is the highest seed. */
export type Seed = number;

export interface Member extends Person {
  left?: Departure;
  /** They have moved in a game that has ended. */
  hasPlayed?: true;
  /** They came over from the previous season. */
  isReturning?: true;
}

/** One game of the league. */
export interface Fixture {
  /** From 1. A round robin has one. */
  round: number;
  /** By seat. The first moves first. */
  players: [Seed, Seed];
  /** How many games these two have had before in this round. */
  attempt: number;
  /** Its game is in the table. */
  made?: true;
  /** The winner's seat. With `none`, neither scores. */
  result?: 0 | 1 | 'draw' | 'none';
  /** It ended on time or by a player's leaving. With `no-show`, no loser had ever moved. */
  forfeit?: 'no-show' | 'other';
  voided?: true;
  /** All the time that the organiser has given. */
  givenMs?: number;
}

/** A `fixture` is an index into the league's fixtures. */
type News =
  | { type: 'start' | 'cancel' | 'season' }
  | { type: 'round'; round: number }
  | { type: 'result' | 'replay' | 'void'; fixture: number }
  | { type: 'nudge' | 'winner'; playerIds: string[] }
  | { type: 'left'; playerId: string; why: Departure }
  | { type: 'time'; seconds: number; fixture?: number };

export type Happening = News & { number: number; at: number };

export interface League {
  id: string;
  name: string;
  format: Format;
  kind: string;
  options: unknown;
  clock: Clock;
  rated: boolean;
  organiser: Person;
  status: (typeof STATUSES)[number];
  ending?: (typeof ENDINGS)[number];
  createdAt: number;
  /** Set after an outage, so that the time to start it is counted from then. */
  openSince?: number;
  startedAt?: number;
  endedAt?: number;
  /** The promised end. */
  endsBy?: number;
  nudgedAt?: number;
  previousSeasonId?: string;
  nextSeasonId?: string;
  members: Member[];
  /** Only ever added to. */
  fixtures: Fixture[];
  /** For each round of a knockout that has begun, who entered it. Neighbours play each other. */
  entrants: (Seed | null)[][];
  /** The latest things that happened, from which chats and players are told. */
  log: Happening[];
}

export function withNews(league: League, news: News, now: number): League {
  const number = (league.log.at(-1)?.number ?? 0) + 1;
  const log = [...league.log, { ...news, number, at: now }].slice(-LEAGUE_LIMITS.happenings);
  return { ...league, log };
}

export const withFixture = (league: League, index: number, change: Partial<Fixture>): League => ({
  ...league,
  fixtures: league.fixtures.with(index, { ...at(league.fixtures, index), ...change }),
});

export const memberOf = ({ members }: League, playerId: string | undefined) =>
  members.find(({ id }) => id === playerId);

/** Whether the player organises the league or is on its list, even as one who has left. */
export const belongsToLeague = (league: League, playerId: string | undefined) =>
  league.organiser.id === playerId || memberOf(league, playerId) !== undefined;

export const hasLeft = ({ members }: League, seed: Seed) => at(members, seed).left !== undefined;

export const isFull = ({ format, members }: League) =>
  members.length >= LEAGUE_LIMITS.players[format].max;

export const isDecided = ({ result, voided }: Fixture) => result !== undefined || voided === true;

/** The indexes of the fixtures that are being played. */
export const openFixtures = ({ status, fixtures }: League) =>
  status === 'running' ? fixtures.flatMap((game, index) => (isDecided(game) ? [] : index)) : [];

/** Whether a fixture is between these two, in this round. */
export const isMeeting = ({ round, players }: Fixture, inRound: number, pair: (Seed | null)[]) =>
  round === inRound && players.every((seed) => pair.includes(seed));

/** The later game between the same two that took this one's place, if any. */
export const successorOf = ({ fixtures }: League, { round, players, attempt }: Fixture) =>
  fixtures.find((other) => other.attempt === attempt + 1 && isMeeting(other, round, players));
