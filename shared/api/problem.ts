import * as z from 'zod';
import type { ProblemTable } from './route.ts';

/** The fields that stand beside a `detail`, and from which the page says it in other languages. */
export const translatable = {
  key: z
    .string()
    .optional()
    .describe('Names the sentence for players in the catalogues of languages. It may change.'),
  params: z.record(z.string(), z.unknown()).optional().describe('The values in that sentence.'),
};

export const problemDocument = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs.'),
    detail: z.string().describe('What went wrong and what to do, for people.'),
    ...translatable,
    requestId: z.string().describe("Finds this request in the server's log."),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document. Some codes add fields.' });

export type ProblemDocument = z.output<typeof problemDocument>;

/** The errors that do not belong to one route. */
export const commonProblems = {
  'bad-json': [400, 'The body is not JSON in UTF-8, or is nested too deeply.'],
  'bad-request': [400, 'A field, a query parameter or a header has the wrong form.'],
  'no-token': [401, 'The request has no token.'],
  'bad-token': [401, 'The token is unknown or revoked.'],
  'wrong-origin': [403, "A request by cookie did not come from the server's own page."],
  'missing-scope': [403, 'The token lacks a scope that the request needs.'],
  suspended: [403, 'A host has suspended you. `GET /me` says why.'],
  'no-such-route': [404, 'The API has no such path.'],
  'no-such-game': [404, 'There is no such game, or none that you may see.'],
  'wrong-method': [405, 'The path takes other methods: see the `Allow` header.'],
  'wrong-player': [409, 'The caller is not the player whom `Lawns-Player` names.'],
  'stale-game': [412, 'The game has changed since the `ETag` in `If-Match`.'],
  'too-large': [413, 'The body is past its limit.'],
  'key-reused': [422, 'This `Idempotency-Key` was used for a different request.'],
  'not-your-seat': [422, 'The `seat` parameter names a seat that is not yours.'],
  'too-fast': [429, 'A rate limit has been reached: see `Retry-After`.'],
  'server-error': [500, 'A fault in the server.'],
  unavailable: [503, 'The database is busy or out of reach. Retry with the same key.'],
} as const satisfies ProblemTable;
