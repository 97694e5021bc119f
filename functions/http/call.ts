import type { Context as HonoContext } from 'hono';
import type { AnswerOf, BodyOf, ParamsOf, QueryOf } from '../../shared/api/route-types.ts';
import type { RouteKey, Routes } from '../../shared/api/routes/index.ts';
import type { Write } from '../receipts.ts';
import type { Context } from '../services.ts';
import type { StoredPlayer } from '../store/players.ts';

/** One request, checked against its route. */
export interface OpenCall extends Context {
  http: HonoContext;
  /** The address that links should carry. */
  origin: string;
  /** Who is calling, as far as rate limits care. */
  address: () => string;
  /** Headers to add to a successful answer. */
  replyHeaders: Record<string, string>;
  /** Fields to add to the request's log line. Never a secret, nor anything that a player typed. */
  logFields: Record<string, string | number>;
}

export interface Caller {
  player: StoredPlayer;
  tokenId: string;
  /** The token, if it came in a cookie. */
  cookie?: string;
}

export interface ReaderCall extends OpenCall, Partial<Caller> {
  /** The secret from a `Lawns-Link` header. */
  link?: string;
}

export interface PlayerCall extends OpenCall, Caller {
  write: Write;
  ifMatch?: string;
}

interface CallsByAccess {
  open: OpenCall;
  reader: ReaderCall;
  player: PlayerCall;
}

export type Call<K extends RouteKey> = CallsByAccess[Routes[K]['access']] & {
  params: ParamsOf<K>;
  query: QueryOf<K>;
  body: BodyOf<K>;
};

/** A handler for each route of a table, so that a route without one does not compile. */
export type Handlers<Table> = {
  [K in keyof Table & RouteKey]: (call: Call<K>) => AnswerOf<K> | Promise<AnswerOf<K>>;
};
