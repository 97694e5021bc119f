import * as z from 'zod';
import { ofItsKind } from '../engine/core/schemas.ts';
import { firing, placing, planning } from '../games/lawns/schemas.ts';
import type { Move } from './game.ts';

export const wholeNumberInQuery = z
  .string()
  .regex(/^\d{1,9}$/, 'must be a whole number')
  .transform(Number);

export const seatQuery = z.object({
  seat: wholeNumberInQuery
    .optional()
    .describe('Which of your seats, if you have several. By default the first that is awaited.'),
});

const eventsQuery = seatQuery.extend({
  after: wholeNumberInQuery.optional().describe("An event's `number`, or a game's `version`."),
});

export const flag = z
  .enum(['true', 'false'])
  .transform((text) => text === 'true')
  .optional();

const visitQuery = eventsQuery.extend({
  here: flag.describe('A person is looking. The other players see you as present for 40 s.'),
  player: flag.describe('Also give `player`.'),
  next: flag.describe('Also give `nextGameId`, which costs as much as listing your games.'),
});

export const moveToPost = ofItsKind('Move') as z.ZodType<unknown, Move>;

/**
 * What the most common routes take. It stands apart from the route table, so that a cold start
 * need not build the schemas of their answers.
 */
export const commonInputs = {
  getGame: { query: seatQuery },
  listEvents: { query: eventsQuery },
  visitGame: { query: visitQuery },
  makeMove: { query: seatQuery, body: moveToPost },
  continueGame: { query: seatQuery },
  placeLawns: { query: seatQuery, body: placing },
  fire: { query: seatQuery, body: firing },
  planShots: { query: seatQuery, body: planning },
};
