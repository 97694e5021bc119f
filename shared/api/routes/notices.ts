import * as z from 'zod';
import { LIMITS, RECEIVER_LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { time } from '../game.ts';
import { translatable } from '../problem.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

const WEBHOOK_TYPES = ['webhook', 'discord', 'slack', 'ntfy'] as const;

const receiver = z
  .object({
    id: z.string(),
    type: z.enum(['push', ...WEBHOOK_TYPES]),
    name: z.string(),
    address: z.string().describe('Shortened, since the whole URL is a secret.'),
    enabled: z.boolean().describe('The server switches off a receiver that is dead.'),
    failure: z
      .object({ since: time, detail: z.string(), ...translatable })
      .nullable()
      .describe('Why the last delivery failed. Null once one succeeds.'),
    createdAt: time,
  })
  .meta({ id: 'Receiver' });

export type Receiver = z.output<typeof receiver>;

const name = lineOfText(LIMITS.nameLength);
const url = z.string().max(RECEIVER_LIMITS.urlLength);

const newReceiver = z
  .strictObject({
    url: url.optional().describe("A webhook's URL."),
    type: z
      .enum(WEBHOOK_TYPES)
      .optional()
      .describe('The shape of what is sent to `url`. Guessed from the URL if left out.'),
    subscription: z
      .object({ endpoint: url, keys: z.object({ p256dh: z.string(), auth: z.string() }) })
      .optional()
      .describe("A browser's `PushSubscription`, as JSON."),
    name: name.optional(),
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
    answer: z.object({ receivers: z.array(receiver) }),
  },
  'POST /me/receivers': {
    name: 'addReceiver',
    summary: 'Send your notices to a webhook or a browser',
    description: 'An address that you already have keeps its id and secret, and is switched on.',
    access: 'player',
    body: newReceiver,
    example: { url: 'https://example.com/hooks/lawns' },
    status: 201,
    answer: receiver.extend({
      secret: z.string().optional().describe('For type `webhook`: verifies the signatures.'),
    }),
    problems: ['bad-receiver', 'too-many-receivers', 'no-such-receiver'],
  },
  'PATCH /me/receivers/{receiverId}': {
    name: 'changeReceiver',
    summary: 'Switch a receiver on or off, or rename it',
    access: 'player',
    body: z.strictObject({ enabled: z.boolean(), name }).partial(),
    example: { enabled: true },
    answer: receiver,
    problems: ['no-such-receiver'],
  },
  'DELETE /me/receivers/{receiverId}': {
    name: 'removeReceiver',
    summary: 'Remove a receiver',
    access: 'player',
    status: 204,
    answer: z.void(),
    problems: ['no-such-receiver'],
  },
  'POST /me/receivers/{receiverId}/test': {
    name: 'testReceiver',
    summary: 'Send a test notice, and wait for the outcome',
    description: 'It is tried once, even if the receiver is switched off.',
    access: 'player',
    answer: z.object({
      delivered: z.boolean(),
      detail: z.string().describe('What happened, for people.'),
      ...translatable,
      receiver,
    }),
    problems: ['no-such-receiver', 'too-fast'],
  },
} as const satisfies RouteTable;
