import { STATUS_CODES } from 'node:http';
import type { ProblemDocument } from '../../shared/api/problem.ts';
import type { Route } from '../../shared/api/route.ts';
import { SECURITY_HEADERS } from '../../shared/security-headers.ts';
import { Problem, problem } from '../problem.ts';
import { Unavailable } from '../store/unavailable.ts';
import { respond } from './bodies.ts';
import type { OpenCall } from './call.ts';
import { etagOf, listsEtag } from './etag.ts';

/** Any origin may call with a token. `*` never admits cookies, whatever a page asks for. */
const EVERY_REPLY = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'ETag, Location, Retry-After',
  'cache-control': 'no-store',
  'x-content-type-options': SECURITY_HEADERS['x-content-type-options'],
};

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

export function preflightReply(): Response {
  const headers = {
    ...EVERY_REPLY,
    'access-control-allow-methods': METHODS.join(', '),
    'access-control-allow-headers':
      'Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Lawns-Link, Lawns-Player',
    'access-control-max-age': '7200',
  };
  return new Response(null, { status: 204, headers });
}

export function answerReply({ http, replyHeaders }: OpenCall, route: Route, answer: unknown) {
  const headers: Record<string, string> = Object.assign(replyHeaders, EVERY_REPLY);
  const { status = 200 } = route;
  if (status === 204) return new Response(null, { status, headers });

  const json = JSON.stringify(answer);
  if (http.req.method === 'GET' || http.req.method === 'HEAD') {
    headers.etag = etagOf(json);
    const known = http.req.header('if-none-match');
    if (known && listsEtag(known, headers.etag))
      return new Response(null, { status: 304, headers });
  }
  headers['content-type'] = 'application/json';
  return respond(http, json, { status, headers });
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Unavailable) {
    const detail =
      'The database is busy or out of reach, and a change may or may not have been saved. ' +
      'Try again in a moment, with the same Idempotency-Key.';
    return problem('unavailable', detail, { 'retry-after': '1' });
  }
  const detail = 'The server failed. Try again, and if it keeps failing, tell whoever hosts it.';
  return problem('server-error', detail);
}

export function problemReply({ http }: OpenCall, refused: Problem, requestId: string): Response {
  const { status, code, message: detail, facts } = refused;
  const title = STATUS_CODES[status] ?? 'Error';
  const document: ProblemDocument = {
    type: 'about:blank',
    title,
    status,
    code,
    detail,
    ...facts,
    requestId,
  };
  const headers = {
    ...EVERY_REPLY,
    ...refused.headers,
    'content-type': 'application/problem+json',
  };
  return respond(http, JSON.stringify(document), { status, headers });
}
