import * as z from 'zod';
import { seatNumber } from '../../engine/core/schemas.ts';
import { LIMITS } from '../../limits.ts';
import { goose, time } from '../game.ts';
import type { RouteTable } from '../route.ts';
import { bot } from './players.ts';

const strength = {
  rating: z.number().describe('Glicko-2. Everyone starts at 1500.'),
  deviation: z.number().describe('How uncertain the rating is. It starts at 350.'),
  provisional: z.boolean().describe('The deviation is over 110.'),
};

const rating = z.object(strength).meta({ id: 'Rating' });

export const ratings = z
  .record(
    z.string(),
    z.object({
      ...strength,
      games: z.int(),
      history: z
        .array(z.object({ at: time, rating: z.number() }))
        .describe(`After each of the latest ${LIMITS.ratingHistory} games, oldest first.`),
    }),
  )
  .describe('By kind, for each kind in which they have a rated game.');

const leader = z
  .object({ id: z.string(), name: z.string(), bot, goose, ...strength, games: z.int() })
  .meta({ id: 'Leader' });

export type Rating = z.output<typeof rating>;
export type Ratings = z.output<typeof ratings>;
export type Leader = z.output<typeof leader>;

export const ratingRoutes = {
  'GET /games/{id}/ratings': {
    name: 'getRatingChanges',
    summary: "Read what a game did to its players' ratings",
    description:
      'Empty unless the game is rated, finished and not voided. A deleted player is left out.',
    access: 'reader',
    scopes: ['read'],
    answer: z.object({
      changes: z.array(z.object({ seat: seatNumber, before: rating, after: rating })),
    }),
  },
  'GET /leaderboard': {
    name: 'getLeaderboard',
    summary: 'List the listed players by their rating in one kind of game',
    description:
      `Best first, up to ${LIMITS.leaderboardPage} a page, without those whom you block or who block you. ` +
      'Go on until `cursor` is null, even past an empty page.',
    access: 'player',
    scopes: ['read'],
    query: z.object({
      kind: z.string().max(100).optional().describe('Lawns, if left out.'),
      cursor: z.string().max(200).optional().describe('From the page before.'),
    }),
    answer: z.object({ kind: z.string(), players: z.array(leader), cursor: z.string().nullable() }),
    problems: ['unknown-kind'],
  },
} as const satisfies RouteTable;
