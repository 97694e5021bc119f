import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { goose } from '../game.ts';
import type { RouteTable } from '../route.ts';
import { bot } from './players.ts';
import { ratings } from './ratings.ts';

const listedPlayer = z
  .object({ id: z.string(), name: z.string(), bot, goose })
  .meta({ id: 'ListedPlayer' });

const unavailable = z.literal(true).optional().describe('They cannot be challenged at present.');

const record = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });

const trend = z
  .object({
    kind: z.string(),
    category: z.string().describe('What the counts are comparable within, such as a preset.'),
    measure: z.string().describe('What is counted, such as `misses`.'),
    weeks: z
      .array(
        z.object({
          start: z.iso.date().describe('A Monday, in UTC.'),
          games: z.int(),
          mean: z.number(),
        }),
      )
      .describe(`The latest ${LIMITS.trendWeeks} weeks that have such a game, oldest first.`),
  })
  .meta({ id: 'Trend' });

export const stats = z.object({
  results: z
    .record(z.string(), record.extend({ games: z.int() }))
    .describe('By kind. A game with one seat adds only to `games`.'),
  trends: z.array(trend),
});

const profile = listedPlayer
  .extend({
    url: z
      .string()
      .describe('Their profile on the page, by which even a newcomer can challenge them.'),
    unavailable,
    blocked: z.boolean().describe('You have blocked them.'),
    ratings,
    stats: stats.extend({
      yourRecord: record.nullable().describe('Yours against them. Null in your own profile.'),
    }),
  })
  .meta({ id: 'Profile' });

export type ListedPlayer = z.output<typeof listedPlayer>;
export type Stats = z.output<typeof stats>;
export type Profile = z.output<typeof profile>;

export const profileRoutes = {
  'GET /players': {
    name: 'listPlayers',
    summary: 'Search the players who have chosen to be listed',
    description:
      `By name, up to ${LIMITS.directoryPage} a page, without those whom you block or who block you. ` +
      'Go on until `cursor` is null, even past an empty page.',
    access: 'player',
    scopes: ['read'],
    query: z.object({
      q: z
        .string()
        .max(200)
        .optional()
        .describe('Parts of a name, in any case, with or without accents.'),
      cursor: z.string().max(1400).optional().describe('From the page before.'),
    }),
    answer: z.object({ players: z.array(listedPlayer), cursor: z.string().nullable() }),
  },
  'GET /players/{id}': {
    name: 'getPlayer',
    summary: "Read a player's profile",
    description: 'Their id is enough, whether or not they are listed.',
    access: 'player',
    scopes: ['read'],
    answer: profile,
    problems: ['no-such-player', 'blocked'],
  },
  'GET /players/{id}/card': {
    name: 'getPlayerCard',
    summary: "Read a player's name and goose, without signing in",
    description: 'For a newcomer who has followed their "challenge me" link.',
    access: 'open',
    answer: listedPlayer.extend({
      unavailable,
      friendsOnly: z.boolean().describe('Signing up needs an invitation or the sign-up code.'),
    }),
    problems: ['no-such-player'],
  },
} as const satisfies RouteTable;
