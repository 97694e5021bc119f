import * as z from 'zod';
import { game, gameEvent, moveToPost, seatQuery, wholeNumberInQuery } from '../game.ts';
import type { RouteTable } from '../route.ts';

export const moveMade = z.object({
  events: z.array(gameEvent).describe('What the move caused, and what plans and bots did next.'),
  game,
});

export const MOVE_PROBLEMS = ['game-over', 'not-started', 'not-your-turn', 'left-game', 'bad-move'];

const eventsQuery = seatQuery.extend({
  after: wholeNumberInQuery.optional().describe("An event's `number`, or a game's `version`."),
});

const flag = z
  .enum(['true', 'false'])
  .transform((text) => text === 'true')
  .optional();

/** Apart from the rest of its route in visit.ts, whose answer a cold start need not build. */
export const visitInput = {
  name: 'visitGame',
  query: eventsQuery.extend({
    here: flag.describe('A person is looking. The other players see you as present for 40 s.'),
    player: flag.describe('Also give `player`.'),
    next: flag.describe('Also give `nextGameId`, which costs as much as listing your games.'),
  }),
} as const;

/** Following a game and moving in it, which is nearly every request. */
export const playRoutes = {
  'GET /games/{id}': {
    name: 'getGame',
    summary: 'Read a game, as you may see it',
    description: 'To poll, send its `ETag` in `If-None-Match`: 304 means that nothing has changed.',
    access: 'reader',
    query: seatQuery,
    answer: game,
  },
  'GET /games/{id}/events': {
    name: 'listEvents',
    summary: "Read a game's events, as you may see them",
    access: 'reader',
    query: eventsQuery,
    answer: z.object({ events: z.array(gameEvent) }),
  },
  'POST /games/{id}/moves': {
    name: 'makeMove',
    summary: 'Make a move in any kind of game',
    access: 'player',
    query: seatQuery,
    body: moveToPost,
    example: { type: 'fire', cell: 'B7' },
    answer: moveMade,
    changesGame: true,
    problems: MOVE_PROBLEMS,
  },
  'POST /games/{id}/continue': {
    name: 'continueGame',
    summary: 'Let the computers go on',
    description:
      'A run of computer moves that is too long for one request stops with a computer in ' +
      '`waitingFor`. This carries it on, and does nothing in any other game.',
    access: 'player',
    query: seatQuery,
    answer: moveMade,
    changesGame: true,
  },
} as const satisfies RouteTable;
