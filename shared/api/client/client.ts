import { parseLeagueLink } from '../league-links.ts';
import type { InputOf } from '../routes/index.ts';
import { commonCalls, onGame, type CommonCalls, type GameCallOptions } from './common-calls.ts';
import { createTransport, type CallOptions, type ClientOptions, type Send } from './transport.ts';
import { waitForTurn, type WaitOptions } from './wait.ts';

export type Client = CommonCalls & ReturnType<typeof scriptCalls>;

export function createClient(clientOptions: ClientOptions): Client {
  const send = createTransport(clientOptions);
  const calls = commonCalls(send);
  return { ...calls, ...scriptCalls(send, calls) };
}

/** These are for scripts alone, so the page does not download them. */
function scriptCalls(send: Send, { request }: CommonCalls) {
  return {
    /** The game with its ETag, or null if it still has the ETag given. */
    async pollGame(id: string, etag?: string | null, options?: GameCallOptions) {
      const ifNoneMatch = etag ?? undefined;
      const reply = await send('GET /games/{id}', { ...onGame(id, options), ifNoneMatch });
      return reply.unchanged ? null : { game: reply.body, etag: reply.etag };
    },

    createLeague: (body: InputOf<'POST /leagues'>, options?: CallOptions) =>
      request('POST /leagues', { ...options, body }),

    /** Takes a league's invitation, as a link or as its secret. */
    joinLeague(link: string, options?: CallOptions) {
      const { id, secret: invite } = parseLeagueLink(link);
      return request('POST /leagues/{id}/join', { ...options, params: { id }, body: { invite } });
    },

    startLeague: (id: string, options?: CallOptions) =>
      request('POST /leagues/{id}/start', { ...options, params: { id }, body: {} }),

    getLeague: (id: string, options?: CallOptions) =>
      request('GET /leagues/{id}', { ...options, params: { id } }),

    waitForTurn: (id: string, options: WaitOptions = {}) => waitForTurn(send, id, options),

    place: (id: string, body: InputOf<'PUT /games/{id}/lawns'>, options?: GameCallOptions) =>
      request('PUT /games/{id}/lawns', { ...onGame(id, options), body }),

    /** A list of cells is a salvo. */
    fire: (id: string, cell: string | string[], options?: GameCallOptions) =>
      request('POST /games/{id}/shots', {
        ...onGame(id, options),
        body: Array.isArray(cell) ? { cells: cell } : { cell },
      }),

    plan: (id: string, body: InputOf<'PUT /games/{id}/plan'>, options?: GameCallOptions) =>
      request('PUT /games/{id}/plan', { ...onGame(id, options), body }),
  };
}
