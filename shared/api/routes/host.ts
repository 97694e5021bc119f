import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { gameSummary, goose, time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { SCOPES } from '../scopes.ts';
import { leagueRenaming } from './leagues.ts';
import { bot, me, playerName, suspension } from './players.ts';
import { cursor, hostAct, namedPlayer, reportType } from './reports.ts';

const reason = lineOfText(LIMITS.reasonLength).describe('The player will read it.');

const hostedPlayer = z
  .object({
    id: z.string(),
    name: z.string(),
    bot,
    goose,
    createdAt: time,
    host: z.boolean(),
    suspended: suspension.nullable(),
  })
  .meta({ id: 'HostedPlayer' });

const report = z
  .object({
    id: z.string(),
    type: reportType,
    at: time,
    text: z.string().describe('The name or the line, as the server had it then.'),
    player: namedPlayer,
    reporter: namedPlayer,
    gameId: z.string().optional(),
  })
  .meta({ id: 'Report' });

const logEntry = hostAct
  .extend({
    players: z.array(namedPlayer),
    confirmed: z.boolean().describe('False if its request failed, so that it may not have worked.'),
  })
  .meta({ id: 'HostLogEntry' });

const signUpRule = z
  .object({
    needs: z.enum(['nothing', 'code-or-invitation', 'code']),
    setBy: z.enum(['settings', 'host']),
  })
  .meta({ id: 'SignUpRule' });

const count = z
  .object({ count: z.int(), more: z.boolean().describe('Counting stopped here.') })
  .meta({ id: 'Count' });

const overview = z.object({
  version: z.string(),
  worker: z.object({
    healthy: z.boolean(),
    lastRunAt: time.nullable(),
    overdue: z.int().describe('Items whose work is over ten minutes late.'),
  }),
  players: count,
  unfinishedGames: count,
  openReports: count,
  listsAllPlayers: z.boolean().describe('False while the worker looks for older accounts.'),
  signUp: signUpRule,
});

export type HostedPlayer = z.output<typeof hostedPlayer>;
export type Report = z.output<typeof report>;
export type HostLogEntry = z.output<typeof logEntry>;
export type SignUpRule = z.output<typeof signUpRule>;
export type Overview = z.output<typeof overview>;

export const hostProblems = {
  'not-host': [403, 'Only a host may do this.'],
  'bad-host-link': [403, "The host's link is unknown, used, replaced or over a week old."],
  'is-host': [409, 'A host cannot do this to a host, themself included.'],
  'host-in-game': [409, 'A host cannot void a game of their own.'],
  'last-host': [409, 'The last host cannot delete their account.'],
  'no-such-report': [404, 'There is no such open report.'],
} as const satisfies ProblemTable;

const READS = { access: 'player', scopes: ['read', 'account'] } as const;
// An act reaches into other people's accounts, so no token with fewer scopes may make one.
const ACTS = { access: 'player', scopes: SCOPES } as const;
const ON_PLAYER = ['not-host', 'no-such-player', 'is-host'] as const;
const nextCursor = z.string().nullable();

export const hostRoutes = {
  'POST /host/claim': {
    ...ACTS,
    name: 'becomeHost',
    summary: 'Become a host, with a link that works once',
    description: '`npm start`, `npm run deploy` and `lawns admin host-link` print such a link.',
    body: z.strictObject({ link: z.string().max(500).describe('The whole link, or its secret.') }),
    example: { link: 'https://lawns.example.com/host#host=SECRET' },
    answer: me,
    problems: ['bad-host-link'],
  },
  'GET /host': {
    ...READS,
    name: 'getOverview',
    summary: "Read the server's version, health and counts",
    answer: overview,
    problems: ['not-host'],
  },
  'GET /host/players': {
    ...READS,
    name: 'listAllPlayers',
    summary: 'List every player, the newest first',
    description: 'Go on until `cursor` is null, even past an empty page.',
    query: z.object({
      q: z.string().max(200).optional().describe('Parts of a name, or an id.'),
      only: z.enum(['suspended', 'hosts']).optional(),
      cursor,
    }),
    answer: z.object({ players: z.array(hostedPlayer), cursor: nextCursor }),
    problems: ['not-host'],
  },
  'GET /host/players/{playerId}': {
    ...READS,
    name: 'getHostedPlayer',
    summary: 'Read a player, as a host',
    answer: hostedPlayer,
    problems: ['not-host', 'no-such-player'],
  },
  'GET /host/players/{playerId}/games': {
    ...READS,
    name: 'listHostedGames',
    summary: "List a player's games, without their boards",
    description: 'Unfinished games come first. Go on until `cursor` is null.',
    query: z.object({ cursor }),
    answer: z.object({ games: z.array(gameSummary), cursor: nextCursor }),
    problems: ['not-host', 'no-such-player'],
  },
  'PUT /host/players/{playerId}/suspension': {
    ...ACTS,
    name: 'suspendPlayer',
    summary: 'Suspend a player',
    description: 'They lose their games and leave every list. They can read, export and delete.',
    body: z.strictObject({ reason: reason.optional() }),
    example: { reason: 'Rude chat.' },
    answer: hostedPlayer,
    problems: ON_PLAYER,
  },
  'DELETE /host/players/{playerId}/suspension': {
    ...ACTS,
    name: 'restorePlayer',
    summary: 'End a suspension',
    description: 'The games that they lost stay lost.',
    answer: hostedPlayer,
    problems: ON_PLAYER,
  },
  'PATCH /host/players/{playerId}': {
    ...ACTS,
    name: 'renamePlayer',
    summary: 'Rename a player',
    body: z.strictObject({ name: playerName, reason: reason.optional() }),
    example: { name: 'Gosling', reason: 'Please choose a kinder name.' },
    answer: hostedPlayer,
    problems: ON_PLAYER,
  },
  'DELETE /host/players/{playerId}': {
    ...ACTS,
    name: 'removePlayer',
    summary: 'Delete a player, for good',
    status: 204,
    answer: z.void(),
    problems: ON_PLAYER,
  },
  'POST /host/players/{playerId}/sign-in-link': {
    ...ACTS,
    name: 'createRescueLink',
    summary: 'Make a sign-in link for a player who is locked out',
    description:
      'It works once, for three days, and replaces the last that a host made. The player is told, and keeps their own link. A repeat makes a new one.',
    status: 201,
    answer: z.object({ url: z.string(), expiresAt: time }),
    problems: ON_PLAYER,
  },
  'GET /host/games/{gameId}': {
    ...READS,
    name: 'getHostedGame',
    summary: "Read any game's seats and result, without its board",
    answer: gameSummary,
    problems: ['not-host', 'no-such-game'],
  },
  'POST /host/games/{gameId}/void': {
    ...ACTS,
    name: 'voidGame',
    summary: 'Void a game, so that it counts for nobody',
    description: 'An unfinished game is cancelled. This cannot be undone.',
    body: z.strictObject({ reason: reason.optional() }),
    example: { reason: 'Played with two accounts.' },
    answer: gameSummary,
    problems: ['not-host', 'no-such-game', 'host-in-game'],
  },
  'PATCH /host/leagues/{id}': {
    ...ACTS,
    ...leagueRenaming,
    name: 'renameHostedLeague',
    summary: 'Rename any league',
    description: 'Its organiser is told.',
    status: 204,
    answer: z.void(),
    problems: ['not-host', 'no-such-league'],
  },
  'PUT /host/sign-up': {
    ...ACTS,
    name: 'setSignUpCode',
    summary: 'Set the sign-up code',
    description: "It takes the place of the one in the server's settings. Only its hash is kept.",
    body: z.strictObject({
      code: z.string().max(200).describe('At least 8 characters. Case and spaces do not count.'),
      invitations: z.boolean().default(true).describe('Whether an invitation will do instead.'),
    }),
    example: { code: 'geese eat grass', invitations: true },
    answer: signUpRule,
    problems: ['not-host'],
  },
  'DELETE /host/sign-up': {
    ...ACTS,
    name: 'resetSignUpCode',
    summary: "Go back to the sign-up rule in the server's settings",
    answer: signUpRule,
    problems: ['not-host'],
  },
  'GET /host/reports': {
    ...READS,
    name: 'listReports',
    summary: 'List the open reports, the newest first',
    query: z.object({ cursor }),
    answer: z.object({ reports: z.array(report), cursor: nextCursor }),
    problems: ['not-host'],
  },
  'DELETE /host/reports/{reportId}': {
    ...ACTS,
    name: 'closeReport',
    summary: 'Close a report, which deletes its text',
    status: 204,
    answer: z.void(),
    problems: ['not-host', 'no-such-report'],
  },
  'GET /host/log': {
    ...READS,
    name: 'readHostLog',
    summary: "Read the log of every host's acts, the newest first",
    query: z.object({ cursor }),
    answer: z.object({ acts: z.array(logEntry), cursor: nextCursor }),
    problems: ['not-host'],
  },
} as const satisfies RouteTable;
