import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

export const token = z
  .object({
    id: z.string(),
    name: z.string(),
    type: z.enum(['script', 'browser']),
    createdAt: time,
    current: z.boolean().describe('This request uses it.'),
  })
  .meta({ id: 'Token' });

export type Token = z.output<typeof token>;

const naming = z.strictObject({ name: lineOfText(LIMITS.nameLength) });

export const tokenProblems = {
  'no-such-token': [404, 'You have no token with this id.'],
  'too-many-tokens': [409, `A player has at most ${LIMITS.tokens} tokens. Revoke one first.`],
} as const satisfies ProblemTable;

export const tokenRoutes = {
  'GET /me/tokens': {
    name: 'listTokens',
    summary: 'List your tokens and signed-in browsers',
    access: 'player',
    answer: z.object({ tokens: z.array(token) }),
  },
  'POST /me/tokens': {
    name: 'createToken',
    summary: 'Make a token for a script',
    description: 'Repeated with its `Idempotency-Key`, it keeps the id and replaces the secret.',
    access: 'player',
    body: naming.partial(),
    example: { name: 'cron bot' },
    status: 201,
    answer: token.extend({ token: z.string().describe('Shown only this once.') }),
    problems: ['too-many-tokens', 'no-such-token'],
  },
  'PATCH /me/tokens/{tokenId}': {
    name: 'renameToken',
    summary: 'Rename a token',
    access: 'player',
    body: naming,
    example: { name: 'old laptop' },
    answer: token,
    problems: ['no-such-token'],
  },
  'DELETE /me/tokens/{tokenId}': {
    name: 'revokeToken',
    summary: 'Revoke a token, at once',
    access: 'player',
    status: 204,
    answer: z.void(),
    problems: ['no-such-token'],
  },
} as const satisfies RouteTable;
