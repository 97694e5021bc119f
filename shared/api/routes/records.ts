import * as z from 'zod';
import { hintSchema, reviewSchema } from '../../engine/analysis/advice-schemas.ts';
import { RECORD_FORMAT, RECORD_VERSION } from '../../engine/records/format.ts';
import { gameRecord } from '../../engine/records/schema.ts';
import { LIMITS } from '../../limits.ts';
import { game, type Move } from '../game.ts';
import { moveToPost, seatQuery, wholeNumberInQuery } from '../inputs.ts';
import type { ProblemTable, RouteTable } from '../route.ts';

const move = moveToPost as z.ZodType<Move>;
const hint = hintSchema(move, z.unknown().meta({ id: 'HintDetail' })).meta({ id: 'Hint' });
const review = reviewSchema(move, z.unknown().meta({ id: 'VerdictDetail' })).meta({ id: 'Review' });

export type GameHint = z.output<typeof hint>;
export type GameReview = z.output<typeof review>;

export const recordProblems = {
  'no-hints': [422, 'This kind of game has no hints, or its options do not allow them.'],
  'no-review': [422, 'This kind of game has no reviews, or the game was cancelled.'],
  'not-alone': [422, 'Another person has a seat, and a saved game would show their secrets.'],
  'bad-record': [422, 'The record is damaged: see `place`.'],
  'newer-record': [422, 'The record has a newer format, or newer rules, than this server.'],
  'cannot-play-on': [422, 'The game cannot go on from this move, in this seat or at this level.'],
} as const satisfies ProblemTable;

export const recordRoutes = {
  'GET /games/{id}/hint': {
    name: 'getHint',
    summary: 'Ask for a hint',
    description:
      'Worked out from what your seat knows, and nothing else. Always allowed against ' +
      "computers alone; between people, only if the game's options say so.",
    access: 'player',
    scopes: ['read'],
    query: seatQuery,
    answer: hint,
    problems: ['no-hints', 'not-started', 'game-over', 'left-game', 'too-fast'],
  },
  'GET /games/{id}/review': {
    name: 'getReview',
    summary: 'Review a finished game',
    description:
      'The first request works it out, and it is then kept. A long game can take several: ask until it is `complete`. Only requests that work on it count against the rate limit.',
    access: 'reader',
    scopes: ['read'],
    answer: review,
    problems: ['game-not-over', 'no-review', 'too-fast'],
  },
  'POST /games/{id}/save': {
    name: 'saveGame',
    summary: 'Save an unfinished game',
    description: 'The record holds every secret, so from now on the game counts as practice.',
    access: 'player',
    scopes: ['play'],
    answer: gameRecord,
    changesGame: true,
    problems: ['not-alone', 'not-started', 'game-over'],
  },
  'POST /games/import': {
    name: 'importGame',
    summary: 'Play on from a record',
    description:
      'Checks the record move by move, and starts a practice game from it. Computers take the ' +
      'other seats, or you do where they cannot play.',
    access: 'player',
    scopes: ['play'],
    query: z.object({
      move: wholeNumberInQuery.optional().describe('How many moves to keep. By default, all.'),
      seat: wholeNumberInQuery
        .optional()
        .describe("The seat to take. By default yours in a saved game, or the first person's."),
      level: z.string().max(100).optional().describe('Of the computers. By default, as recorded.'),
    }),
    // The body is checked later, not by `gameRecord`, so that every fault is reported with its
    // place.
    body: z.looseObject({}).describe('A Record, as it was downloaded or saved.'),
    example: {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      kind: 'lawns',
      rulesVersion: 1,
      options: { first: 0 },
      practice: true,
      createdAt: '2030-01-01T12:00:00.000Z',
      seats: [
        { type: 'person', name: 'Greylag', level: null },
        { type: 'bot', name: 'Bati', level: 'easy' },
      ],
      steps: [{ events: [{ type: 'started' }] }],
    },
    maxBytes: LIMITS.recordBytes,
    status: 201,
    answer: game,
    problems: ['bad-record', 'newer-record', 'unknown-kind', 'cannot-play-on', 'too-many-games'],
  },
} as const satisfies RouteTable;
