import * as z from 'zod';
import { anyOptions } from '../engine/core/schemas.ts';
import { DECISIONS } from '../leagues/bracket.ts';
import { DEPARTURES, ENDINGS, FORMATS, STATUSES } from '../leagues/league.ts';
import { clock, GAME_STATUSES, looks, time } from './game.ts';

const playerId = z.string();
const deleted = z.literal(true).optional().describe('They have deleted their account.');
const label = z.string().describe('The name to show: it differs from every look-alike.');

export const leagueSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.string(),
    format: z.enum(FORMATS),
    status: z.enum(STATUSES),
    rated: z.boolean(),
    organiser: z.object({ id: playerId, name: z.string(), deleted }),
    playerCount: z.int(),
    createdAt: time,
    startedAt: time.nullable(),
    endedAt: time.nullable(),
    endsBy: time.nullable().describe('The latest end. Given time, a replay or an outage moves it.'),
    ending: z.object({ reason: z.enum(ENDINGS) }).nullable(),
    winners: z.array(playerId),
    you: z.object({
      organiser: z.boolean(),
      playing: z.boolean().describe('You are a member, and have not left.'),
      rank: z.int().nullable(),
    }),
  })
  .meta({ id: 'LeagueSummary' });

const leaguePlayer = z.object({
  id: playerId,
  name: z.string(),
  label,
  seed: z.int().nullable().describe('From 1, once the league has started.'),
  left: z.enum(DEPARTURES).nullable(),
  deleted,
  ...looks,
});

const leagueGame = z
  .object({
    id: z.string(),
    round: z.int(),
    players: z.array(playerId).length(2).describe('By seat. The first moves first.'),
    status: z.enum(GAME_STATUSES).describe('It is `waiting` for the moment before it is made.'),
    winners: z.array(playerId),
    points: z.array(z.number()).length(2).nullable().describe('By seat, if the game counts.'),
    forfeit: z.boolean().describe('It ended on time, or because a player resigned or left.'),
    voided: z.boolean(),
    replayedAs: z.string().nullable().describe('The game that followed it between these two.'),
    may: z.array(z.enum(['extend', 'void', 'replay'])).describe('What you may do to it.'),
  })
  .meta({ id: 'LeagueGame' });

const standing = z
  .object({
    playerId,
    name: z.string(),
    label,
    rank: z.int(),
    points: z.number(),
    played: z.int(),
    won: z.int(),
    drawn: z.int(),
    lost: z.int(),
    left: z.boolean().describe('Those who have left come last.'),
    headToHead: z
      .number()
      .nullable()
      .describe('In a round robin, points from games against those level on points, if any are.'),
    sonnebornBerger: z
      .number()
      .nullable()
      .describe('In a round robin, the points of those beaten, and half of those drawn with.'),
    round: z.int().nullable().describe('In a knockout, the furthest round reached.'),
  })
  .meta({ id: 'Standing' });

const match = z.object({
  players: z.array(playerId.nullable()).length(2),
  games: z.array(z.string()),
  winner: playerId.nullable(),
  decidedBy: z.enum(DECISIONS).nullable(),
});

const ACTS = [
  'join',
  'withdraw',
  'start',
  'remove',
  'cancel',
  'extend',
  'nudge',
  'next-season',
  'renew-invite',
  'watch-link',
] as const;

export const league = leagueSummary
  .extend({
    options: anyOptions,
    clock,
    minPlayers: z.int(),
    maxPlayers: z.int(),
    longestSeconds: z.int().describe('From the start to the latest end, with these players.'),
    lapsesAt: time.nullable().describe('When an open league is cancelled, unless it has started.'),
    players: z.array(leaguePlayer).describe('As they joined, and by seed once it has started.'),
    games: z.array(leagueGame),
    standings: z.array(standing),
    round: z.int().nullable(),
    rounds: z.int().nullable(),
    bracket: z
      .array(z.array(match))
      .nullable()
      .describe("A knockout's rounds. Those to come hold the winners known so far."),
    may: z.array(z.enum(ACTS)).describe('What you may do now.'),
    nextNudgeAt: time.nullable(),
    invite: z.string().optional().describe("The organiser's, while the league is open."),
    inviteUrl: z.string().optional(),
    watchUrl: z.string().optional().describe("The members', while others may watch."),
    previousSeasonId: z.string().optional(),
    nextSeasonId: z.string().optional(),
  })
  .meta({ id: 'League' });

export const leagueProgress = z
  .object({
    asOf: time.describe('With many games this can be a few minutes ago.'),
    players: z
      .array(z.object({ playerId, games: z.int(), deadline: time.nullable() }))
      .describe('Who is awaited, in how many games. The nearest deadline comes first.'),
    games: z.array(
      z.object({
        id: z.string(),
        waitingFor: z.array(playerId),
        deadline: time.nullable(),
        movedAt: time,
      }),
    ),
  })
  .meta({ id: 'LeagueProgress' });

export type League = z.output<typeof league>;
export type LeagueSummary = z.output<typeof leagueSummary>;
export type LeagueGame = z.output<typeof leagueGame>;
export type LeagueProgress = z.output<typeof leagueProgress>;
