import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { SCOPES } from '../scopes.ts';

const scopes = z.array(z.enum(SCOPES));

export const token = z
  .object({
    id: z.string(),
    name: z.string(),
    type: z.enum(['script', 'browser']),
    scopes,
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
    scopes: ['account'],
    answer: z.object({ tokens: z.array(token) }),
  },
  'POST /me/tokens': {
    name: 'createToken',
    summary: 'Make a token for a script',
    description: 'Repeated with its `Idempotency-Key`, it keeps the id and replaces the secret.',
    access: 'player',
    scopes: ['account'],
    body: naming.partial().extend({
      scopes: scopes
        .min(1)
        .optional()
        .describe('All by default. Your own token must have each of them.'),
    }),
    example: { name: 'cron bot', scopes: ['read', 'play'] },
    status: 201,
    answer: token.extend({ token: z.string().describe('Shown only this once.') }),
    problems: ['too-many-tokens', 'no-such-token'],
  },
  'PATCH /me/tokens/{tokenId}': {
    name: 'renameToken',
    summary: 'Rename a token',
    access: 'player',
    scopes: ['account'],
    body: naming,
    example: { name: 'old laptop' },
    answer: token,
    problems: ['no-such-token'],
  },
  'DELETE /me/tokens/{tokenId}': {
    name: 'revokeToken',
    summary: 'Revoke a token, at once',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-token'],
  },
} as const satisfies RouteTable;
