import * as z from 'zod';
import { anyOptions } from '../../engine/core/schemas.ts';
import { gameRecord } from '../../engine/records/schema.ts';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { clock, declineReason, game, GAME_STATUSES, gameSummary } from '../game.ts';
import { seatQuery } from '../inputs.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

const seatName = lineOfText(LIMITS.nameLength).optional();

const opponent = z
  .discriminatedUnion('type', [
    z.strictObject({ type: z.literal('invite') }).describe('Whoever gets the invitation.'),
    z.strictObject({ type: z.literal('anyone') }).describe('Anyone on this server.'),
    z.strictObject({ type: z.literal('player'), id: z.string().max(100) }).describe('A challenge.'),
    z.strictObject({ type: z.literal('bot'), level: z.string().max(100) }).describe('A computer.'),
    z
      .strictObject({ type: z.literal('me'), name: seatName })
      .describe('One device, passed around.'),
  ])
  .meta({ id: 'Opponent' });

export type Opponent = z.output<typeof opponent>;

export const gameProblems = {
  'game-over': [409, 'The game has ended.'],
  'game-not-over': [409, 'The game has not ended yet.'],
  'not-started': [409, 'A seat is still empty.'],
  'game-started': [409, 'The game has begun, so it can only be resigned.'],
  'not-your-turn': [409, 'The game is waiting for someone else.'],
  'left-game': [409, 'You have resigned or timed out, and the others play on.'],
  'seat-taken': [409, 'No seat is left for you.'],
  'too-many-games': [
    409,
    `You, or the player challenged, have ${LIMITS.unfinishedGames} unfinished games.`,
  ],
  'unknown-kind': [422, 'This server has no such kind of game.'],
  'bad-options': [422, 'The options are not those of this kind of game.'],
  'bad-opponents': [422, 'The game cannot be played with these opponents.'],
  'cannot-be-rated': [422, 'A rated game is for two different players, with no hints.'],
  'bad-clock': [422, 'The time for a turn, or for the game, is too short or too long.'],
  'not-seated': [422, 'You are only challenged to this game, and can decline it.'],
  'own-game': [422, 'You made this game, and can cancel it.'],
  'bad-move': [422, 'This is not a move of this kind of game.'],
} as const satisfies ProblemTable;

export const gameRoutes = {
  'POST /games': {
    name: 'createGame',
    summary: 'Start a game',
    description: 'An empty body is Lawns against one invited friend.',
    access: 'player',
    scopes: ['play'],
    body: z.strictObject({
      kind: z.string().max(100).optional(),
      options: anyOptions.optional(),
      opponents: z.array(opponent).max(5).optional(),
      seatName: seatName.describe('What your first seat is called on a shared device.'),
      clock: clock
        .nullable()
        .optional()
        .describe('By default three days a turn, or no clock in a game with one person.'),
      rated: z
        .boolean()
        .optional()
        .describe('Moves the ratings of its two players. Not with practice, hints or a computer.'),
    }),
    example: { kind: 'lawns', opponents: [{ type: 'invite' }] },
    status: 201,
    answer: game,
    problems: [
      'unknown-kind',
      'bad-options',
      'bad-opponents',
      'bad-clock',
      'cannot-be-rated',
      'too-many-games',
      'blocked',
      'too-fast',
    ],
  },
  'GET /games': {
    name: 'listGames',
    summary: 'List your games',
    description:
      'Unfinished games come first, whole, with those that wait for you or that you can claim at the top. ' +
      'They are all on the first page, unless they would make it larger than 1 MB: ' +
      'then each page is sorted by itself. ' +
      `Ended games follow as summaries, newest first, about ${LIMITS.historyPage} a page. ` +
      'Go on until `cursor` is null, even past an empty page.',
    access: 'player',
    scopes: ['read'],
    query: z.object({
      status: z.enum([...GAME_STATUSES, 'unfinished', 'ended']).optional(),
      kind: z.string().max(100).optional().describe('Only the games of this kind.'),
      turn: z.literal('mine').optional().describe('Only the games that wait for you.'),
      cursor: z.string().max(200).optional().describe('From the page before.'),
    }),
    answer: z.object({
      games: z.array(z.union([game, gameSummary])),
      cursor: z.string().nullable(),
    }),
    problems: ['unknown-kind'],
  },
  'GET /games/{id}/record': {
    name: 'getRecord',
    summary: 'Download an ended game, whole',
    access: 'reader',
    scopes: ['read'],
    answer: gameRecord,
    problems: ['game-not-over'],
  },
  'POST /games/{id}/join': {
    name: 'joinGame',
    summary: 'Take a seat',
    description: 'If you have a seat already, you keep it and get no second one.',
    access: 'player',
    scopes: ['play'],
    body: z.strictObject({
      invite: z.string().max(500).optional().describe('The secret, or the whole link.'),
    }),
    example: { invite: 'SECRET' },
    answer: game,
    changesGame: true,
    problems: ['seat-taken', 'game-over', 'too-many-games', 'blocked'],
  },
  'POST /games/{id}/cancel': {
    name: 'cancel',
    summary: 'Take back creating or joining a game that has not begun',
    description:
      'Nobody wins or loses. A seat that was open to others opens again; ' +
      'otherwise the game is cancelled.',
    access: 'player',
    scopes: ['play'],
    answer: game,
    changesGame: true,
    problems: ['game-started', 'game-over', 'not-seated'],
  },
  'POST /games/{id}/decline': {
    name: 'decline',
    summary: "Turn down another player's game that has not begun",
    description:
      'Nobody wins or loses. Declining a challenge cancels its game, ' +
      'and a seat that was open to others opens again.',
    access: 'player',
    scopes: ['play'],
    body: z.strictObject({ reason: declineReason.optional() }),
    example: { reason: 'too-fast' },
    answer: game,
    changesGame: true,
    problems: ['game-started', 'game-over', 'own-game'],
  },
  'POST /games/{id}/resign': {
    name: 'resign',
    summary: 'Resign, cancel or decline',
    description:
      'Before a game starts, its creator cancels it, a challenged player declines it, ' +
      'and anyone else gives their seat back. For those, prefer `/cancel` and `/decline`, ' +
      'which cannot lose a game that has begun meanwhile.',
    access: 'player',
    scopes: ['play'],
    query: seatQuery,
    answer: game,
    changesGame: true,
    problems: ['game-over', 'left-game'],
  },
} as const satisfies RouteTable;
