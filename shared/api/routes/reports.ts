import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

// What passes between a player and the hosts, as the player sees it.

const HOST_ACT_TYPES = [
  'suspend',
  'restore',
  'rename',
  'remove',
  'sign-in-link',
  'void',
  'close-report',
  'sign-up',
  'add-host',
  'drop-host',
  'rename-league',
] as const;

export const namedPlayer = z
  .object({ id: z.string(), name: z.string().nullable().describe('Null once they are deleted.') })
  .meta({ id: 'NamedPlayer' });

export const hostAct = z
  .object({
    id: z.string(),
    type: z.enum(HOST_ACT_TYPES),
    at: time,
    host: namedPlayer.nullable().describe('Null for `lawns admin`, which has no player.'),
    gameId: z.string().optional().describe('The game that was voided.'),
    reason: z.string().optional(),
    oldName: z.string().optional(),
    newName: z.string().optional(),
    sharedGames: z
      .int()
      .optional()
      .describe('How many unfinished games the host had with the player, if any.'),
  })
  .meta({ id: 'HostAct' });

export const reportType = z.enum(['name', 'chat']);

export const madeReport = z
  .object({ type: reportType, at: time, playerId: z.string(), gameId: z.string().optional() })
  .meta({ id: 'MadeReport' });

export const cursor = z.string().max(1400).optional().describe('From the page before.');

export type HostAct = z.output<typeof hostAct>;
export type MadeReport = z.output<typeof madeReport>;

export const reportProblems = {
  'no-such-line': [404, 'The chat has no such line by another player.'],
} as const satisfies ProblemTable;

const LIMIT = `A player can make ${LIMITS.reportsADay} reports a day.`;

export const reportRoutes = {
  'POST /players/{id}/reports': {
    name: 'reportName',
    summary: "Report a player's name to the hosts",
    description: `They see the name as it is now, and who reported it. ${LIMIT}`,
    access: 'player',
    scopes: ['play'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-player'],
  },
  'POST /games/{id}/chat/reports': {
    name: 'reportChatLine',
    summary: 'Report a line of chat to the hosts',
    description: `They see that one line, its author, and who reported it. ${LIMIT}`,
    access: 'player',
    scopes: ['play'],
    body: z.strictObject({ number: z.int().min(1).max(LIMITS.chatLines).describe("The line's.") }),
    example: { number: 1 },
    status: 204,
    answer: z.void(),
    problems: ['no-such-line'],
  },
  'GET /me/host-acts': {
    name: 'listOwnHostActs',
    summary: 'Read what hosts have done to your account and your games',
    description: 'Newest first. Nobody can take an entry out while the account exists.',
    access: 'player',
    scopes: ['account'],
    query: z.object({ cursor }),
    answer: z.object({ acts: z.array(hostAct), cursor: z.string().nullable() }),
  },
} as const satisfies RouteTable;
