import type { CommonCalls } from '../../shared/api/client/common-calls.ts';
import type { Game, GameCallOptions, GameEvent, Move } from '../../shared/api/client/index.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import type { GameHint } from '../../shared/api/routes/records.ts';
import type { Visit } from '../../shared/api/routes/visit.ts';
import type { GameRecord } from '../../shared/engine/records/schema.ts';

type Change = { game: Game; events: GameEvent[] };

export type TaggedVisit = { visit: Visit; etag: string | null };

/** How the page reaches one game. Boards know nothing else of where a game is kept. */
export interface Transport {
  readonly id: string;
  read(options?: GameCallOptions): Promise<Game>;
  /** Null if the answer would still have this ETag. */
  visit(
    query: QueryOf<'GET /games/{id}/visit'>,
    etag: string | null,
    options: GameCallOptions,
  ): Promise<TaggedVisit | null>;
  events(after: number, options: GameCallOptions): Promise<GameEvent[]>;
  move(move: Move, options: GameCallOptions): Promise<Change>;
  /** Carries on a long run of computer moves. */
  continueGame(options: GameCallOptions): Promise<Change>;
  resign(options: GameCallOptions): Promise<Game>;
  hint(seat: number): Promise<GameHint>;
  save(): Promise<GameRecord>;
  /** Offers a rematch or accepts one, and gives the new game. */
  rematch(): Promise<{ id: string }>;
}

/** One request that changes the game. */
export type Write = (transport: Transport, options: GameCallOptions) => Promise<Game | Change>;

export const serverTransport = (api: CommonCalls, id: string): Transport => ({
  id,
  read: (options) => api.getGame(id, options),
  visit: (query, etag, options) => api.visitGame(id, query, etag, options),
  events: (after, options) => api.events(id, after, options),
  move: (move, options) => api.move(id, move, options),
  continueGame: (options) => api.continueGame(id, options),
  resign: (options) => api.resign(id, options),
  hint: (seat) => api.request('GET /games/{id}/hint', { params: { id }, query: { seat } }),
  save: () => api.request('POST /games/{id}/save', { params: { id } }),
  rematch: () => api.request('POST /games/{id}/rematch', { params: { id } }),
});
