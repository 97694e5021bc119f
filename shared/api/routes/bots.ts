import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { goose } from '../game.ts';
import type { RouteTable } from '../route.ts';

const names = z.array(z.string().max(LIMITS.nameLength)).max(20);
const secondsUpTo = (most: number) => z.int().min(1).max(most).optional();
const turnSeconds = secondsUpTo(LIMITS.longestTurnSeconds);

export const accepts = z
  .strictObject({
    kinds: names.min(1),
    houseRules: names
      .optional()
      .describe(
        'Besides the usual rules. Lawns has `quick`, `classic`, `salvo` and `own`, and Evolution has `time-to-fly`.',
      ),
    minSecondsPerTurn: turnSeconds,
    maxSecondsPerTurn: turnSeconds.describe('With it, a game must have a clock.'),
    minSecondsPerGame: secondsUpTo(LIMITS.longestGameSeconds).describe(
      'For clocks that have a total.',
    ),
    holidays: z.literal(true).optional().describe('Only clocks that a holiday pauses.'),
    rated: z.boolean().optional().describe('Only rated games, or only unrated ones.'),
  })
  .refine(
    ({ minSecondsPerTurn: least = 0, maxSecondsPerTurn: most = Infinity }) => least <= most,
    'must not have "minSecondsPerTurn" above "maxSecondsPerTurn"',
  )
  .meta({ id: 'Accepts', description: 'The challenges that a bot says it will take.' });

export type Accepts = z.output<typeof accepts>;

export const lobbyBot = z
  .object({
    id: z.string(),
    name: z.string(),
    bot: z.boolean(),
    goose,
    accepts: accepts.nullable().describe('Null if it has not said.'),
  })
  .meta({ id: 'LobbyBot' });

export type LobbyBot = z.output<typeof lobbyBot>;

export const botRoutes = {
  'PUT /me/accepts': {
    name: 'setAccepts',
    summary: 'Say which challenges your bot takes',
    description:
      'The lobby shows this while you are a `bot`. The server answers no challenge for you.',
    access: 'player',
    scopes: ['play'],
    body: accepts,
    example: { kinds: ['lawns'], houseRules: ['quick'], minSecondsPerTurn: 3600 },
    answer: accepts,
  },
} as const satisfies RouteTable;
