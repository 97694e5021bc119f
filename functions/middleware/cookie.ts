import type { Context as HonoContext } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';

const NAME = 'lawns';
/** The longest that browsers allow. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export const getTokenCookie = (c: HonoContext) => getCookie(c, NAME) || undefined;

/** Sets or renews the cookie, or with null removes it. */
export function setTokenCookie(c: HonoContext, token: string | null): void {
  setCookie(c, NAME, token ?? '', {
    path: '/api',
    httpOnly: true,
    sameSite: 'Lax',
    // A browser on plain HTTP, as on a home network, would drop a Secure cookie.
    secure: c.var.context.origin.startsWith('https:'),
    maxAge: token === null ? 0 : LIFE_SECONDS,
  });
}

export function requireOwnPage(c: HonoContext): void {
  if (comesFromOwnPage(c.req, c.var.context.origin)) return;
  throw problem('wrong-origin', message('problems.technical.wrongOrigin'));
}

function comesFromOwnPage(req: HonoContext['req'], origin: string): boolean {
  const isRead = req.method === 'GET' || req.method === 'HEAD';
  const site = req.header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || (site === 'none' && isRead);
  // On plain HTTP browsers send no Sec-Fetch-Site, and send Origin with all but a page's own reads.
  const from = req.header('origin');
  return from === undefined ? isRead : from === origin || from === new URL(req.url).origin;
}
