import type { Context as HonoContext } from 'hono';
import { createMiddleware } from 'hono/factory';
import { secretIn } from '../../shared/api/links.ts';
import { isOpenToSuspended, type RouteTable } from '../../shared/api/route.ts';
import { SCOPES, type Scope } from '../../shared/api/scopes.ts';
import { message } from '../../shared/messages/message.ts';
import { badToken, findToken, requireScopes } from '../players/tokens.ts';
import { problem } from '../problem.ts';
import { isId } from '../secrets.ts';
import type { Reader } from '../context.ts';
import { gameKey } from '../store/games.ts';
import type { StoredPlayer } from '../store/players.ts';
import { getTokenCookie, requireOwnPage } from './cookie.ts';
import { routeKey } from './log-request.ts';

export interface SignedIn {
  Variables: {
    player: StoredPlayer;
    tokenId: string;
    scopes: readonly Scope[];
    /** The token, if it came in a cookie. */
    cookie: string | undefined;
  };
}

/** Admits a player, by their token or their cookie. */
export const signedIn = createMiddleware<SignedIn>(async (c, next) => {
  const { bearer, cookie } = readTokens(c);
  const token = bearer ?? cookie;
  if (token === undefined) throw noToken();
  const found = await findCaller(c, token);
  if (!found) throw badToken();
  c.set('player', found.player);
  c.set('tokenId', found.tokenId);
  c.set('scopes', found.scopes);
  c.set('cookie', cookie);
  await next();
});

interface SignedInOrLink {
  Variables: { reader: Reader; player?: StoredPlayer; cookie?: string };
}

/** Admits a player, or anyone who sends a game's link in `Lawns-Link`. */
export const signedInOrLink = createMiddleware<SignedInOrLink>(async (c, next) => {
  const header = c.req.header('lawns-link');
  const link = header ? secretIn(header) : undefined;
  const { bearer, cookie } = readTokens(c);
  const token = bearer ?? cookie;
  if (token === undefined && link === undefined) throw noToken();
  const found = await findCaller(c, token);
  // A browser with a dead cookie must still be able to open an invitation.
  if (!found && (link === undefined || bearer !== undefined)) throw badToken();
  c.set('reader', { playerId: found?.player.id, link });
  c.set('player', found?.player);
  c.set('cookie', cookie);
  await next();
});

const noToken = () => problem('no-token', message('problems.technical.noToken'));

function readTokens(c: HonoContext): { bearer?: string; cookie?: string } {
  const header = c.req.header('authorization');
  if (header === undefined) {
    const cookie = getTokenCookie(c);
    if (cookie !== undefined) requireOwnPage(c);
    return { cookie };
  }
  const bearer = /^Bearer\s+(\S+)$/i.exec(header.trim())?.[1];
  if (bearer) return { bearer };
  throw problem('bad-token', message('problems.technical.badHeader'));
}

async function findCaller(c: HonoContext, token: string | undefined) {
  const { table, logFields } = c.var.context;
  // A game's item is read side by side with the player's.
  const gameId = routeKey(c)?.includes(' /games/') ? c.req.param('id') : undefined;
  if (gameId !== undefined && isId(gameId)) {
    logFields.game = gameId;
    table.readAhead(gameKey(gameId));
  }
  const found = token === undefined ? undefined : await findToken(table, token);

  // All of a browser's tabs share one cookie, so a stale tab must say whom it shows.
  const named = c.req.header('lawns-player');
  if (found && named && named !== found.player.id) {
    throw problem('wrong-player', message('problems.signIn.otherPlayer'));
  }
  if (found) await requireRouteScopes(c, found.scopes);
  if (found?.player.suspended && !isOpenToSuspended(routeKey(c) ?? '')) {
    throw problem('suspended', message('problems.account.suspended'));
  }
  return found;
}

async function requireRouteScopes(c: HonoContext, held: readonly Scope[]): Promise<void> {
  // Most tokens have every scope, and need not wait for the route table to load: see validate.ts.
  if (held.length === SCOPES.length) return;
  const routes: RouteTable = (await import('../../shared/api/routes/index.ts')).routes;
  requireScopes(held, routes[routeKey(c) as keyof RouteTable]?.scopes ?? SCOPES);
}
