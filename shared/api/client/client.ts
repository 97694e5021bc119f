import type { Move } from '../game.ts';
import { parseInvitation } from '../links.ts';
import type { AnswerOf, InputOf, QueryOf, RouteKey } from '../routes/index.ts';
import {
  createTransport,
  type CallOptions,
  type ClientOptions,
  type RequestOptions,
} from './transport.ts';
import { waitForTurn, type WaitOptions } from './wait.ts';

export interface GameCallOptions extends CallOptions {
  /** Which of your seats, if you have several. */
  seat?: number;
}

/** Named, or the published types would spell out a whole game for each method. */
type Answer<K extends RouteKey> = Promise<AnswerOf<K>>;

export type Client = ReturnType<typeof createClient>;

export function createClient(clientOptions: ClientOptions) {
  const send = createTransport(clientOptions);

  async function request<K extends RouteKey>(route: K, options: RequestOptions<K>): Answer<K> {
    return (await send(route, options)).body;
  }

  const onGame = (id: string, { seat, ...options }: GameCallOptions = {}) => ({
    ...options,
    params: { id },
    query: { seat },
  });

  return {
    /** Any route of the API, typed by its key: `request('GET /me/tokens', {})`. */
    request,

    createPlayer: (body: InputOf<'POST /players'>, options?: CallOptions) =>
      request('POST /players', { ...options, body }),

    me: (options: CallOptions = {}) => request('GET /me', options),

    createGame: (body: InputOf<'POST /games'> = {}, options?: CallOptions) =>
      request('POST /games', { ...options, body }),

    /** Takes an invitation's link or secret, or the id of a game that is open to you. */
    join(linkOrId: string, options?: CallOptions) {
      const { gameId: id, secret: invite } = parseInvitation(linkOrId);
      return request('POST /games/{id}/join', { ...options, params: { id }, body: { invite } });
    },

    /** One page of your games. */
    listGames: (query?: QueryOf<'GET /games'>, options?: CallOptions) =>
      request('GET /games', { ...options, query }),

    /** All of them, fetching each page when it is needed. */
    async *games(query: QueryOf<'GET /games'> = {}, options?: CallOptions) {
      let { cursor } = query;
      // A game that ends, or moves to the history, between two pages can be on both.
      const seen = new Set<string>();
      do {
        const page = await request('GET /games', { ...options, query: { ...query, cursor } });
        yield* page.games.filter(({ id }) => !seen.has(id));
        for (const { id } of page.games) seen.add(id);
        cursor = page.cursor ?? undefined;
      } while (cursor);
    },

    getGame: (id: string, options?: GameCallOptions) =>
      request('GET /games/{id}', onGame(id, options)),

    /** The game with its ETag, or null if it still has the ETag given. */
    async pollGame(id: string, etag?: string | null, options?: GameCallOptions) {
      const ifNoneMatch = etag ?? undefined;
      const reply = await send('GET /games/{id}', { ...onGame(id, options), ifNoneMatch });
      return reply.unchanged ? null : { game: reply.body, etag: reply.etag };
    },

    /** The game with its events and all that a screen shows, or null if that has the ETag given. */
    async visitGame(
      id: string,
      query: QueryOf<'GET /games/{id}/visit'> = {},
      etag?: string | null,
      options?: GameCallOptions,
    ) {
      const reply = await send('GET /games/{id}/visit', {
        ...onGame(id, options),
        query: { seat: options?.seat, ...query },
        ifNoneMatch: etag ?? undefined,
      });
      return reply.unchanged ? null : { visit: reply.body, etag: reply.etag };
    },

    waitForTurn: (id: string, options: WaitOptions = {}) => waitForTurn(send, id, options),

    async events(id: string, after = 0, options?: GameCallOptions) {
      const query = { seat: options?.seat, after };
      return (await request('GET /games/{id}/events', { ...onGame(id, options), query })).events;
    },

    record: (id: string, options?: CallOptions) =>
      request('GET /games/{id}/record', { ...options, params: { id } }),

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

    move: (id: string, body: Move, options?: GameCallOptions) =>
      request('POST /games/{id}/moves', { ...onGame(id, options), body }),

    continueGame: (id: string, options?: GameCallOptions) =>
      request('POST /games/{id}/continue', onGame(id, options)),

    /** Takes back creating or joining a game, unless it has begun. */
    cancel: (id: string, options?: CallOptions) =>
      request('POST /games/{id}/cancel', { ...options, params: { id } }),

    /** Turns down a challenge, unless its game has begun. */
    decline: (id: string, options?: CallOptions) =>
      request('POST /games/{id}/decline', { ...options, params: { id } }),

    markChatRead: (id: string, number: number, options?: CallOptions) =>
      request('PUT /games/{id}/chat/read', { ...options, params: { id }, body: { number } }),

    resign: (id: string, options?: GameCallOptions) =>
      request('POST /games/{id}/resign', onGame(id, options)),
  };
}
