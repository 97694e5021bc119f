import * as z from 'zod';
import { game, gameEvent } from '../game.ts';
import { commonInputs } from '../inputs.ts';
import type { RouteTable } from '../route.ts';

export const moveMade = z.object({
  events: z.array(gameEvent).describe('What the move caused, and what plans and bots did next.'),
  game,
});

export const MOVE_PROBLEMS = ['game-over', 'not-started', 'not-your-turn', 'left-game', 'bad-move'];

/** Following a game and moving in it, which is nearly every request. */
export const playRoutes = {
  'GET /games/{id}': {
    name: 'getGame',
    summary: 'Read a game, as you may see it',
    description: 'To poll, send its `ETag` in `If-None-Match`: 304 means that nothing has changed.',
    access: 'reader',
    scopes: ['read'],
    ...commonInputs.getGame,
    answer: game,
  },
  'GET /games/{id}/events': {
    name: 'listEvents',
    summary: "Read a game's events, as you may see them",
    access: 'reader',
    scopes: ['read'],
    ...commonInputs.listEvents,
    answer: z.object({ events: z.array(gameEvent) }),
  },
  'POST /games/{id}/moves': {
    name: 'makeMove',
    summary: 'Make a move in any kind of game',
    access: 'player',
    scopes: ['play'],
    ...commonInputs.makeMove,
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
    scopes: ['play'],
    ...commonInputs.continueGame,
    answer: moveMade,
    changesGame: true,
  },
} as const satisfies RouteTable;
