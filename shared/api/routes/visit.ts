import * as z from 'zod';
import { seatNumber } from '../../engine/core/schemas.ts';
import { game, gameEvent } from '../game.ts';
import { commonInputs } from '../inputs.ts';
import type { RouteTable } from '../route.ts';
import { me } from './players.ts';

const visit = z.object({
  game,
  etag: z.string().describe("The game's own ETag, for `If-Match`."),
  events: z.array(gameEvent),
  present: z
    .array(seatNumber)
    .describe('Other seats whose players have lately sent `here`. Empty for a spectator.'),
  unreadChat: z.array(z.int()).describe('The numbers of up to 99 lines that you have yet to read.'),
  player: me.nullable().optional().describe('If asked for: you, or null with only a link.'),
  getsNotices: z
    .boolean()
    .optional()
    .describe('With `player`: whether any receiver of yours is on.'),
  nextGameId: z
    .string()
    .nullable()
    .optional()
    .describe('If asked for: another game in which a person waits for you.'),
});

export type Visit = z.output<typeof visit>;

export const visitRoutes = {
  'GET /games/{id}/visit': {
    name: 'visitGame',
    ...commonInputs.visitGame,
    summary: 'Read a game with its events, and all else that a screen shows beside it',
    description: 'The page opens a game with this one request, and polls with it.',
    access: 'reader',
    scopes: ['read'],
    answer: visit,
  },
} as const satisfies RouteTable;
