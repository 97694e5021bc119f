import * as z from 'zod';
import { LIMITS, RECEIVER_LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { time } from '../game.ts';
import { NOTICE_TYPES } from '../notice-types.ts';
import { translatable } from '../problem.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

const WEBHOOK_TYPES = ['webhook', 'discord', 'slack', 'ntfy'] as const;

const notices = z.array(z.enum(NOTICE_TYPES)).describe('The types of notice that it gets.');

export const receiver = z
  .object({
    id: z.string(),
    type: z.enum(['push', ...WEBHOOK_TYPES]),
    name: z.string(),
    address: z.string().describe('Shortened, since the whole URL is a secret.'),
    enabled: z.boolean().describe('The server switches off a receiver that is dead.'),
    notices,
    failure: z
      .object({ since: time, detail: z.string(), ...translatable })
      .nullable()
      .describe('Why the last delivery failed. Null once one succeeds.'),
    createdAt: time,
  })
  .meta({ id: 'Receiver' });

export type Receiver = z.output<typeof receiver>;

export const leagueReceiver = receiver.omit({ notices: true }).meta({ id: 'LeagueReceiver' });

export type LeagueReceiver = z.output<typeof leagueReceiver>;

const name = lineOfText(LIMITS.nameLength);
const url = z.string().max(RECEIVER_LIMITS.urlLength);
const type = z
  .enum(WEBHOOK_TYPES)
  .optional()
  .describe('The shape of what is sent to `url`. Guessed from the URL if left out.');
const secret = z.string().optional().describe('For type `webhook`: verifies the signatures.');
const testOutcome = {
  delivered: z.boolean(),
  detail: z.string().describe('What happened, for people.'),
  ...translatable,
};

const newReceiver = z
  .strictObject({
    url: url.optional().describe("A webhook's URL."),
    type,
    subscription: z
      .object({ endpoint: url, keys: z.object({ p256dh: z.string(), auth: z.string() }) })
      .optional()
      .describe("A browser's `PushSubscription`, as JSON."),
    name: name.optional(),
    notices: notices.optional().describe('The types of notice that it gets. By default all.'),
  })
  .refine(
    ({ url, subscription }) => (url === undefined) !== (subscription === undefined),
    'must have either "url", for a webhook, or "subscription", for Web Push',
  )
  .refine(
    ({ type, subscription }) => !(type && subscription),
    'must not have "type" beside "subscription"',
  );

export const noticeProblems = {
  'no-such-receiver': [404, 'You have no receiver with this id.'],
  'too-many-receivers': [409, `A player has at most ${RECEIVER_LIMITS.receivers} receivers.`],
  'bad-receiver': [422, "The URL is not a public HTTPS address, or a subscription's keys are bad."],
} as const satisfies ProblemTable;

export const noticeRoutes = {
  'GET /push-key': {
    name: 'getPushKey',
    summary: "Get the server's public key for Web Push",
    access: 'open',
    answer: z.object({
      key: z.string().describe('In base64url: the `applicationServerKey` to subscribe with.'),
    }),
  },
  'GET /me/receivers': {
    name: 'listReceivers',
    summary: 'List where your notices go',
    access: 'player',
    scopes: ['account'],
    answer: z.object({ receivers: z.array(receiver) }),
  },
  'POST /me/receivers': {
    name: 'addReceiver',
    summary: 'Send your notices to a webhook or a browser',
    description: 'An address that you already have keeps its id and secret, and is switched on.',
    access: 'player',
    // A notice tells what happened in a game.
    scopes: ['read', 'account'],
    body: newReceiver,
    example: { url: 'https://example.com/hooks/lawns' },
    status: 201,
    answer: receiver.extend({ secret }),
    problems: ['bad-receiver', 'too-many-receivers', 'no-such-receiver'],
  },
  'PATCH /me/receivers/{receiverId}': {
    name: 'changeReceiver',
    summary: 'Switch a receiver on or off, rename it, or choose its notices',
    access: 'player',
    scopes: ['account'],
    body: z.strictObject({ enabled: z.boolean(), name, notices }).partial(),
    example: { enabled: true },
    answer: receiver,
    problems: ['no-such-receiver'],
  },
  'DELETE /me/receivers/{receiverId}': {
    name: 'removeReceiver',
    summary: 'Remove a receiver',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-receiver'],
  },
  'POST /me/receivers/{receiverId}/test': {
    name: 'testReceiver',
    summary: 'Send a test notice, and wait for the outcome',
    description: 'It is tried once, even if the receiver is switched off.',
    access: 'player',
    scopes: ['account'],
    answer: z.object({ ...testOutcome, receiver }),
    problems: ['no-such-receiver', 'too-fast'],
  },
} as const satisfies RouteTable;

const ORGANISER = ['no-such-league', 'not-organiser'] as const;

export const teamChatRoutes = {
  'GET /leagues/{id}/receiver': {
    name: 'getLeagueReceiver',
    summary: "See where a league's posts go",
    access: 'player',
    scopes: ['account'],
    answer: z.object({ receiver: leagueReceiver.nullable() }),
    problems: ORGANISER,
  },
  'PUT /leagues/{id}/receiver': {
    name: 'setLeagueReceiver',
    summary: "Post a league's start, results, daily digest and winner to a team's chat",
    description: 'It replaces any other. The same address keeps its secret, and is switched on.',
    access: 'player',
    // A post tells what happened in the league.
    scopes: ['read', 'account'],
    body: z.strictObject({ url: url.describe("A webhook's URL."), type }),
    example: { url: 'https://example.com/hooks/league' },
    answer: leagueReceiver.extend({ secret }),
    problems: [...ORGANISER, 'bad-receiver', 'no-such-receiver'],
  },
  'PATCH /leagues/{id}/receiver': {
    name: 'switchLeagueReceiver',
    summary: "Switch a league's posts on or off",
    access: 'player',
    scopes: ['account'],
    body: z.strictObject({ enabled: z.boolean() }),
    example: { enabled: true },
    answer: leagueReceiver,
    problems: [...ORGANISER, 'no-such-receiver'],
  },
  'DELETE /leagues/{id}/receiver': {
    name: 'removeLeagueReceiver',
    summary: "Remove a league's chat, if it has one",
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: [...ORGANISER, 'no-such-receiver'],
  },
  'POST /leagues/{id}/receiver/test': {
    name: 'testLeagueReceiver',
    summary: "Send a test to a league's chat, and wait for the outcome",
    access: 'player',
    scopes: ['account'],
    answer: z.object({ ...testOutcome, receiver: leagueReceiver }),
    problems: [...ORGANISER, 'no-such-receiver', 'too-fast'],
  },
} as const satisfies RouteTable;
