import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { game, gameEvent, goose, time } from '../game.ts';
import { leagueSummary } from '../league.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { accepts } from './bots.ts';
import { leagueReceiver, receiver } from './notices.ts';
import { passkey } from './passkeys.ts';
import { SCOPES } from '../scopes.ts';
import { bot, language, listed, me, playerName } from './players.ts';
import { stats } from './profiles.ts';
import { ratings } from './ratings.ts';
import { hostAct, madeReport } from './reports.ts';
import { best, chatLine, pastOpponent } from './social.ts';
import { token } from './tokens.ts';

export const accountProblems = {
  'on-holiday': [409, 'You are on holiday already.'],
  'no-holiday-left': [422, `A player has ${LIMITS.holidayDaysAYear} days of holiday in any year.`],
} as const satisfies ProblemTable;

export const accountRoutes = {
  'PATCH /me': {
    name: 'rename',
    summary: 'Change your name, language, goose or listing',
    description:
      'Your games follow a new name, goose or `bot`: the first at once, and all within about a minute.',
    access: 'player',
    scopes: ['account'],
    body: z.strictObject({
      name: playerName.optional(),
      language: language.nullable().optional(),
      listed: listed.optional(),
      bot: bot.optional(),
      goose: goose.nullable().optional(),
    }),
    example: { name: 'Barnacle', listed: true },
    answer: me,
    problems: ['too-fast', 'suspended'],
  },
  'DELETE /me': {
    name: 'deleteAccount',
    summary: 'Delete your account, for good',
    description:
      'Your unfinished games are resigned. Opponents keep their games, without your name and chat.',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['last-host'],
  },
  'PUT /me/holiday': {
    name: 'startHoliday',
    summary: 'Go on holiday, from now',
    description:
      'Your clocks of a day or more pause and keep the time that they had left, except those with `holidays: false`.',
    access: 'player',
    scopes: ['account'],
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
    scopes: ['account'],
    answer: me,
  },
  'POST /me/sign-in-code': {
    name: 'createSignInCode',
    summary: 'Make a short code to sign another device in',
    description: 'It works once, for 10 minutes, and replaces your last one.',
    access: 'player',
    // Whoever signs in with it gets every scope.
    scopes: SCOPES,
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
    scopes: ['read', 'account'],
    query: z.object({ cursor: z.string().max(200).optional().describe('From the page before.') }),
    answer: z.object({
      account: me
        .extend({
          tokens: z.array(token),
          passkeys: z.array(passkey),
          accepts: accepts.optional(),
          opponents: z.array(pastOpponent),
          bests: z.array(best),
          stats,
          ratings,
          leagues: z.array(leagueSummary),
          receivers: z.array(receiver),
          leagueReceivers: z
            .array(leagueReceiver.extend({ leagueId: z.string() }))
            .describe('The chats of those of `leagues` that you organise.'),
          leaguesCursor: z.string().optional().describe('For `GET /leagues`, if not all fit here.'),
          hostActs: z.array(hostAct),
          reports: z.array(madeReport).describe('The latest that you have made.'),
          hostActsCursor: z
            .string()
            .optional()
            .describe('For `GET /me/host-acts`, if not all fit here.'),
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
