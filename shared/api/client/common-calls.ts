import type { Move } from '../game.ts';
import { parseInvitation } from '../links.ts';
import type { AnswerOf, InputOf, QueryOf, RouteKey } from '../routes/index.ts';
import { type CallOptions, type RequestOptions, type Send } from './transport.ts';

export interface GameCallOptions extends CallOptions {
  /** Which of your seats, if you have several. */
  seat?: number;
}

/** Named, or the published types would spell out a whole game for each method. */
type Answer<K extends RouteKey> = Promise<AnswerOf<K>>;

export const onGame = (id: string, { seat, ...options }: GameCallOptions = {}) => ({
  ...options,
  params: { id },
  query: { seat },
});

export type CommonCalls = ReturnType<typeof commonCalls>;

/** The calls that the page and scripts both make. */
export function commonCalls(send: Send) {
  async function request<K extends RouteKey>(route: K, options: RequestOptions<K>): Answer<K> {
    return (await send(route, options)).body;
  }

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

    async events(id: string, after = 0, options?: GameCallOptions) {
      const query = { seat: options?.seat, after };
      return (await request('GET /games/{id}/events', { ...onGame(id, options), query })).events;
    },

    record: (id: string, options?: CallOptions) =>
      request('GET /games/{id}/record', { ...options, params: { id } }),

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
