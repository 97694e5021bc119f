import type * as z from 'zod';
import type { Refusal } from '../engine/core/refusal.ts';
import type { Scope } from './scopes.ts';

/** A route is keyed by its method and its path under /api/v1, as in `POST /games/{id}/shots`. */
export interface Route {
  /** The operation's id in the OpenAPI document. */
  name: string;
  summary: string;
  description?: string;
  /** `open`: no token is read. `player`: one is needed. `reader`: a token or a `Lawns-Link`. */
  access: 'open' | 'player' | 'reader';
  /** A token must have all of these. */
  scopes?: readonly Scope[];
  query?: z.ZodObject;
  body?: z.ZodType;
  /** A valid body. */
  example?: unknown;
  /** The body's limit, if it is not the usual one. */
  maxBytes?: number;
  /** 200 unless given. */
  status?: 201 | 204;
  answer: z.ZodType;
  /** Its own error codes, beside those that follow from its access, its path and its input. */
  problems?: readonly string[];
  /** It changes a game, so it takes `If-Match` and answers with the game's new `ETag`. */
  changesGame?: true;
}

/** A route that reads a token must name its scopes. */
export type RouteTable = Record<
  `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`,
  Route & ({ access: 'open' } | Required<Pick<Route, 'scopes'>>)
>;

/** Error codes, each with its status and what it means. */
export type ProblemTable = Record<string, readonly [status: number, meaning: string]>;

export const API_ROOT = '/api/v1';

/**
 * A suspended player can read, sign out, delete what is theirs, change their language (the route
 * refuses other changes), and replace their sign-in link, which ends one that a host has made.
 * Nothing of that reaches others.
 */
export const isOpenToSuspended = (key: string) =>
  /^(GET |DELETE \/me\b|PATCH \/me$|POST \/(sign-out|me\/sign-in-link)$|PUT .*\/chat\/read$)/.test(
    key,
  );

export function splitRouteKey(key: string): { method: string; path: string } {
  const space = key.indexOf(' ');
  return { method: key.slice(0, space), path: key.slice(space + 1) };
}

export const fillPath = (path: string, fill: (name: string) => string) =>
  path.replace(/\{(\w+)\}/g, (_, name: string) => fill(name));

export const statusOfRefusal = ({ reason }: Pick<Refusal, 'reason'>) =>
  reason === 'not-now' ? 409 : 422;
