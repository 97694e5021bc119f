import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { game, gameEvent, time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { language, me, playerName } from './players.ts';
import { best, chatLine, pastOpponent } from './social.ts';
import { token } from './tokens.ts';

export const accountProblems = {
  'on-holiday': [409, 'You are on holiday already.'],
  'no-holiday-left': [422, `A player has ${LIMITS.holidayDaysAYear} days of holiday in any year.`],
} as const satisfies ProblemTable;

export const accountRoutes = {
  'PATCH /me': {
    name: 'rename',
    summary: 'Change your name or your language',
    description: 'Your games follow a new name: the first at once, and all within about a minute.',
    access: 'player',
    body: z.strictObject({ name: playerName.optional(), language: language.nullable().optional() }),
    example: { name: 'Barnacle' },
    answer: me,
    problems: ['too-fast'],
  },
  'DELETE /me': {
    name: 'deleteAccount',
    summary: 'Delete your account, for good',
    description:
      'Your unfinished games are resigned. Opponents keep their games, without your name and chat.',
    access: 'player',
    status: 204,
    answer: z.void(),
  },
  'PUT /me/holiday': {
    name: 'startHoliday',
    summary: 'Go on holiday, from now',
    description: 'Your clocks of a day or more pause, and keep the time that they had left.',
    access: 'player',
    body: z.strictObject({ days: z.int().min(1) }),
    example: { days: 7 },
    answer: me,
    problems: ['on-holiday', 'no-holiday-left'],
  },
  'DELETE /me/holiday': {
    name: 'endHoliday',
    summary: 'Come back early',
    description: 'You keep the days that have not begun.',
    access: 'player',
    answer: me,
  },
  'POST /me/sign-in-code': {
    name: 'createSignInCode',
    summary: 'Make a short code to sign another device in',
    description: 'It works once, for 10 minutes, and replaces your last one.',
    access: 'player',
    status: 201,
    answer: z.object({
      code: z.string(),
      url: z.string().describe('The same as a link, for a QR code.'),
      expiresAt: time,
    }),
  },
  'GET /me/export': {
    name: 'exportData',
    summary: 'Download your data',
    description: 'Each game is as you may see it. Go on until `cursor` is null.',
    access: 'player',
    query: z.object({ cursor: z.string().max(200).optional().describe('From the page before.') }),
    answer: z.object({
      account: me
        .extend({
          tokens: z.array(token),
          opponents: z.array(pastOpponent),
          bests: z.array(best),
          opponentsCursor: z
            .string()
            .optional()
            .describe('For `GET /me/opponents`, if not all fit here.'),
          bestsCursor: z.string().optional().describe('For `GET /me/bests`, if not all fit here.'),
        })
        .optional()
        .describe('On the first page.'),
      games: z.array(z.object({ game, events: z.array(gameEvent), chat: z.array(chatLine) })),
      cursor: z.string().nullable(),
    }),
  },
} as const satisfies RouteTable;
