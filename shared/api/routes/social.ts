import * as z from 'zod';
import { anyOptions, seatNumber } from '../../engine/core/schemas.ts';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { game, looks, time } from '../game.ts';
import { wholeNumberInQuery } from '../inputs.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { lobbyBot } from './bots.ts';

export const pastOpponent = z
  .object({
    id: z.string(),
    name: z.string(),
    wins: z.int().describe('Yours, against them.'),
    losses: z.int(),
    draws: z.int(),
    blocked: z.boolean(),
    deleted: z.boolean().describe('They have deleted their account.'),
    ...looks,
  })
  .meta({ id: 'PastOpponent' });

export const best = z
  .object({
    kind: z.string(),
    category: z.string().describe('What the score is comparable within, such as a difficulty.'),
    score: z.number(),
    options: anyOptions,
    gameId: z.string(),
  })
  .meta({ id: 'PersonalBest' });

export const chatLine = z
  .object({
    number: z.int(),
    seat: seatNumber,
    type: z.enum(['text', 'honk']),
    text: z.string().describe('Plain text, never markup.'),
    at: time,
  })
  .meta({ id: 'ChatLine' });

export type PastOpponent = z.output<typeof pastOpponent>;
export type Best = z.output<typeof best>;
export type ChatLine = z.output<typeof chatLine>;

export const socialProblems = {
  blocked: [403, 'That player has blocked you.'],
  'no-such-player': [404, 'There is no other player with this id.'],
  'chat-full': [409, `A game's chat holds ${LIMITS.chatLines} lines.`],
} as const satisfies ProblemTable;

const pageQuery = z.object({
  cursor: z.string().max(1400).optional().describe('From the page before.'),
});
const nextPage = z.string().optional().describe('Only when the list goes on, on another page.');

export const socialRoutes = {
  'GET /lobby': {
    name: 'listLobby',
    summary: 'List the newest games that anyone may join, and the bots that anyone may challenge',
    description:
      'At most 50 games. If there are more, every creator gets one place before any gets two.',
    access: 'player',
    scopes: ['read'],
    answer: z.object({
      games: z.array(game),
      bots: z.array(lobbyBot).describe(`The ${LIMITS.lobbyBots} that were last heard from.`),
    }),
  },
  'GET /me/opponents': {
    name: 'listOpponents',
    summary: 'List the people you have played or blocked, with your record against each',
    access: 'player',
    scopes: ['read'],
    query: pageQuery,
    answer: z.object({ opponents: z.array(pastOpponent), cursor: nextPage }),
  },
  'GET /me/bests': {
    name: 'listBests',
    summary: 'List your best scores, in games that keep them',
    access: 'player',
    scopes: ['read'],
    query: pageQuery,
    answer: z.object({ bests: z.array(best), cursor: nextPage }),
  },
  'PUT /me/blocks/{playerId}': {
    name: 'block',
    summary: 'Block a player',
    description:
      'They cannot challenge you or join your open games, and you do not see their chat. ' +
      'Their challenges that you have not accepted are declined.',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-player'],
  },
  'DELETE /me/blocks/{playerId}': {
    name: 'unblock',
    summary: 'Unblock a player',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-player'],
  },
  'POST /games/{id}/rematch': {
    name: 'rematch',
    summary: 'Offer a rematch, or accept one',
    description: 'Answers with the new game, which is the same one for everyone who asks.',
    access: 'player',
    scopes: ['play'],
    answer: game,
    changesGame: true,
    problems: [
      'game-not-over',
      'game-over',
      'bad-opponents',
      'blocked',
      'too-many-games',
      'too-fast',
    ],
  },
  'PUT /games/{id}/watch-link': {
    name: 'openWatchLink',
    summary: 'Let others watch',
    description: 'Every player then sees `watchUrl`, which shows only what all of them know.',
    access: 'player',
    scopes: ['play'],
    answer: game,
    changesGame: true,
  },
  'DELETE /games/{id}/watch-link': {
    name: 'closeWatchLink',
    summary: 'Stop the watch link from working',
    access: 'player',
    scopes: ['play'],
    answer: game,
    changesGame: true,
  },
  'GET /games/{id}/chat': {
    name: 'readChat',
    summary: "Read a game's chat, which is for its players alone",
    access: 'player',
    scopes: ['read'],
    query: z.object({ after: wholeNumberInQuery.optional().describe("A line's `number`.") }),
    answer: z.object({
      lines: z.array(chatLine),
      read: z.int().describe("You have read the others' lines up to this `number`."),
      more: z.boolean().describe('More lines follow. Ask again, `after` the last of these.'),
    }),
  },
  'PUT /games/{id}/chat/read': {
    name: 'markChatRead',
    summary: "Mark a game's chat as read, on all your devices",
    access: 'player',
    scopes: ['play'],
    body: z.strictObject({ number: z.int().min(0).describe('Of the last line that you read.') }),
    example: { number: 1 },
    status: 204,
    answer: z.void(),
  },
  'POST /games/{id}/chat': {
    name: 'say',
    summary: 'Say something, or honk',
    access: 'player',
    scopes: ['play'],
    body: z
      .strictObject({
        text: lineOfText(LIMITS.chatLineLength).optional(),
        honk: z.literal(true).optional(),
      })
      .refine(({ text, honk }) => !text !== !honk, 'must have either "text" or "honk": true'),
    example: { text: 'Mind my lawn.' },
    status: 201,
    answer: chatLine,
    problems: ['chat-full', 'too-fast'],
  },
} as const satisfies RouteTable;
