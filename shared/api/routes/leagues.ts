import * as z from 'zod';
import { anyOptions } from '../../engine/core/schemas.ts';
import { FORMATS, STATUSES } from '../../leagues/league.ts';
import { LEAGUE_LIMITS, LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { clock, GAME_STATUSES, time } from '../game.ts';
import { flag } from '../inputs.ts';
import { league, leagueProgress, leagueSummary } from '../league.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

const name = lineOfText(LEAGUE_LIMITS.nameLength);

export const leagueRenaming = { body: z.strictObject({ name }), example: { name: 'Office cup' } };

const AS_SEEN = 'as you saw it. If it has changed, the request is refused.';

const leagueAsSeen = z.strictObject({
  status: z.enum(STATUSES).optional().describe(`The league's status ${AS_SEEN}`),
});

const gameAsSeen = z.strictObject({
  status: z.enum(GAME_STATUSES).optional().describe(`The game's status in the league, ${AS_SEEN}`),
});

export const leagueProblems = {
  'not-organiser': [403, "Only the league's organiser may do this."],
  'removed-from-league': [403, 'The organiser has removed you, so this invitation is not for you.'],
  'no-such-league': [404, 'There is no such league, or none that you may see.'],
  'not-in-league': [409, 'The player does not play in this league.'],
  'league-full': [409, 'No place is left in the league.'],
  'league-started': [409, 'The league has started.'],
  'league-not-started': [409, 'The league has not started yet.'],
  'league-over': [409, 'The league has ended.'],
  'league-not-over': [409, 'The league has not ended yet.'],
  'too-few-players': [409, 'Too few have joined for this format.'],
  'too-many-leagues': [409, `You are in ${LEAGUE_LIMITS.unfinishedLeagues} unfinished leagues.`],
  'stale-league': [409, 'The league is no longer as the request says that you saw it.'],
  'round-over': [409, "The knockout's next round has begun, so this game's result stands."],
  'organiser-in-game': [409, "It is the organiser's own rated game, so only a host may void it."],
  'player-left': [409, 'One of the two players has left the league.'],
  'too-many-replays': [409, `The league has had ${LEAGUE_LIMITS.replays} replays.`],
} as const satisfies ProblemTable;

const change = { access: 'player', scopes: ['play'], answer: league } as const;
const ORGANISER = ['no-such-league', 'not-organiser'] as const;
const DISPUTE = [
  ...ORGANISER,
  'no-such-game',
  'league-over',
  'round-over',
  'organiser-in-game',
  'stale-league',
] as const;

export const leagueRoutes = {
  'POST /leagues': {
    ...change,
    name: 'createLeague',
    summary: 'Set up a league',
    description: 'Others join it with its `invite`, and you then start it.',
    body: z.strictObject({
      name,
      kind: z.string().max(100).optional(),
      options: anyOptions.optional(),
      format: z.enum(FORMATS).optional().describe('By default `round-robin`.'),
      clock: clock
        .extend({ onTimeout: clock.shape.onTimeout.unwrap().optional() })
        .optional()
        .describe('By default 3 days a turn and 7 a game. It must forfeit, with no holidays.'),
      rated: z.boolean().optional(),
      playing: z.boolean().optional().describe('Whether you play too. By default you do.'),
    }),
    example: { name: 'Office league', format: 'round-robin' },
    status: 201,
    problems: ['unknown-kind', 'bad-options', 'bad-clock', 'cannot-be-rated', 'too-many-leagues'],
  },
  'GET /leagues': {
    name: 'listLeagues',
    summary: 'List the leagues that you play in or organise',
    description: 'Newest first. Go on until `cursor` is null, even past an empty page.',
    access: 'player',
    scopes: ['read'],
    query: z.object({
      current: flag.describe(
        `In one page, those that are unfinished or ended in the last ${LEAGUE_LIMITS.daysToDispute} days.`,
      ),
      cursor: z.string().max(200).optional().describe('From the page before.'),
    }),
    answer: z.object({ leagues: z.array(leagueSummary), cursor: z.string().nullable() }),
  },
  'GET /leagues/{id}': {
    name: 'getLeague',
    summary: 'Read a league: its players, games and standings',
    access: 'reader',
    scopes: ['read'],
    answer: league,
    problems: ['no-such-league'],
  },
  'PATCH /leagues/{id}': {
    ...change,
    ...leagueRenaming,
    name: 'renameLeague',
    summary: 'Rename a league, even one that has ended',
    problems: ORGANISER,
  },
  'GET /leagues/{id}/progress': {
    name: 'getLeagueProgress',
    summary: 'See whom the running games are waiting for',
    description: 'This reads every running game, so poll the league and not this.',
    access: 'reader',
    scopes: ['read'],
    answer: leagueProgress,
    problems: ['no-such-league'],
  },
  'POST /leagues/{id}/join': {
    ...change,
    name: 'joinLeague',
    summary: 'Join an open league',
    description: 'If you have joined already, nothing changes.',
    body: z.strictObject({
      invite: z.string().max(500).optional().describe('The secret, or the whole link.'),
    }),
    example: { invite: 'SECRET' },
    problems: [
      'no-such-league',
      'league-full',
      'league-started',
      'league-over',
      'removed-from-league',
      'blocked',
      'too-many-leagues',
      'too-many-games',
    ],
  },
  'POST /leagues/{id}/start': {
    ...change,
    name: 'startLeague',
    summary: 'Start a league, which makes its games',
    description: 'If it has started already, nothing changes. 190 games take about 7 seconds.',
    body: z.strictObject({
      players: z
        .array(z.string().max(100))
        .max(LEAGUE_LIMITS.players.knockout.max)
        .optional()
        .describe(`The list of players' ids ${AS_SEEN}`),
    }),
    example: {},
    problems: [...ORGANISER, 'too-few-players', 'league-over', 'stale-league'],
  },
  'POST /leagues/{id}/withdraw': {
    ...change,
    name: 'withdrawFromLeague',
    summary: 'Leave a league',
    description: 'After the start this is final: you forfeit your open games, and are listed last.',
    body: leagueAsSeen,
    example: { status: 'running' },
    problems: ['no-such-league', 'not-in-league', 'league-over', 'stale-league'],
  },
  'POST /leagues/{id}/players/{playerId}/remove': {
    ...change,
    name: 'removeFromLeague',
    summary: 'Remove a player, as if they had withdrawn',
    description: 'They cannot join again with the same invitation. Their forfeits are not rated.',
    body: leagueAsSeen,
    example: { status: 'running' },
    problems: [...ORGANISER, 'not-in-league', 'league-over', 'stale-league'],
  },
  'POST /leagues/{id}/cancel': {
    ...change,
    name: 'cancelLeague',
    summary: 'Cancel a league and its running games',
    body: leagueAsSeen,
    example: { status: 'running' },
    problems: [...ORGANISER, 'league-over', 'stale-league'],
  },
  'POST /leagues/{id}/extend': {
    ...change,
    name: 'extendLeague',
    summary: 'Give more time in one running game, or in all',
    description: 'Each clock that is running gets it, and `endsBy` moves if it must.',
    body: z.strictObject({
      seconds: z.int().min(LIMITS.shortestTurnSeconds).max(LIMITS.longestTurnSeconds),
      gameId: z.string().max(100).optional(),
      endsBy: time.optional().describe(`The league's \`endsBy\` ${AS_SEEN}`),
    }),
    example: { seconds: 86_400 },
    problems: [
      ...ORGANISER,
      'no-such-game',
      'game-over',
      'league-not-started',
      'league-over',
      'stale-league',
    ],
  },
  'POST /leagues/{id}/nudge': {
    ...change,
    name: 'nudgeLeague',
    summary: 'Remind everyone who is awaited, at most once a day',
    problems: [...ORGANISER, 'league-not-started', 'league-over'],
  },
  'POST /leagues/{id}/games/{gameId}/void': {
    ...change,
    name: 'voidLeagueGame',
    summary: 'Make a game count for nobody',
    description:
      'In a knockout the higher seed goes on. ' +
      `This works until ${LEAGUE_LIMITS.daysToDispute} days after the finish, or the next season.`,
    body: gameAsSeen,
    example: { status: 'active' },
    problems: DISPUTE,
  },
  'POST /leagues/{id}/games/{gameId}/replay': {
    ...change,
    name: 'replayLeagueGame',
    summary: 'Void a game, and make a new one between the same two',
    description: 'A finished league runs again until the new game has ended.',
    body: gameAsSeen,
    example: { status: 'active' },
    problems: [...DISPUTE, 'player-left', 'too-many-replays'],
  },
  'POST /leagues/{id}/next-season': {
    ...change,
    name: 'startNextSeason',
    summary: 'Set up a new league with the same settings and people',
    description:
      'The answer is the new league, which is open until you start it. Asking again gives the same ' +
      'one. It leaves out whoever left, has blocked you, or is in too many leagues.',
    body: z.strictObject({ name: name.optional() }),
    example: { name: 'Office league, spring' },
    status: 201,
    problems: [...ORGANISER, 'league-not-over', 'too-many-leagues'],
  },
  'POST /leagues/{id}/invite': {
    ...change,
    name: 'renewLeagueInvite',
    summary: "Replace an open league's invitation",
    problems: [...ORGANISER, 'league-started', 'league-over'],
  },
  'PUT /leagues/{id}/watch-link': {
    ...change,
    name: 'openLeagueWatchLink',
    summary: 'Let anyone who has the link watch a league and its games',
    problems: ORGANISER,
  },
  'DELETE /leagues/{id}/watch-link': {
    ...change,
    name: 'closeLeagueWatchLink',
    summary: 'End watching by link',
    description: 'A started league can then no longer be read with its invitation either.',
    problems: ORGANISER,
  },
} as const satisfies RouteTable;
