import { getCookie } from 'hono/cookie';
import { serialize } from 'hono/utils/cookie';
import { problem } from '../problem.ts';
import type { OpenCall } from './call.ts';

const NAME = 'lawns';
/** The longest that browsers allow. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export const readCookie = ({ http }: OpenCall) => getCookie(http, NAME) || undefined;

/** Sets or renews the cookie, or with null removes it. */
export function setCookie(call: OpenCall, token: string | null): void {
  call.replyHeaders['set-cookie'] = serialize(NAME, token ?? '', {
    path: '/api',
    httpOnly: true,
    sameSite: 'Lax',
    // A browser on plain HTTP, as on a home network, would drop a Secure cookie.
    secure: call.origin.startsWith('https:'),
    maxAge: token === null ? 0 : LIFE_SECONDS,
  });
}

export function requireOwnPage(call: OpenCall): void {
  if (comesFromOwnPage(call)) return;
  const detail =
    "A cookie works only on this server's own page. Send Authorization: Bearer instead.";
  throw problem('wrong-origin', detail);
}

function comesFromOwnPage({ http: { req }, origin }: OpenCall): boolean {
  const isRead = req.method === 'GET' || req.method === 'HEAD';
  const site = req.header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || (site === 'none' && isRead);
  // On plain HTTP browsers send no Sec-Fetch-Site, and send Origin with all but a page's own reads.
  const from = req.header('origin');
  return from === undefined ? isRead : from === origin || from === new URL(req.url).origin;
}
