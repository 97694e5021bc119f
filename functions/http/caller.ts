import { secretIn } from '../../shared/api/links.ts';
import type { Route } from '../../shared/api/route.ts';
import { findToken } from '../players/tokens.ts';
import { problem } from '../problem.ts';
import { isId } from '../secrets.ts';
import { gameKey } from '../store/games.ts';
import type { Caller, OpenCall } from './call.ts';
import { readCookie, requireOwnPage } from './cookie.ts';

const CHALLENGE = { 'www-authenticate': 'Bearer' };

export const badToken = () =>
  problem('bad-token', 'This token is unknown or has been revoked. Sign in again.', CHALLENGE);

/** Who is calling. On a game's route it also starts reading the game, beside the player. */
export async function identifyCaller(
  call: OpenCall,
  access: Route['access'],
  gameId: string | undefined,
): Promise<Partial<Caller> & { link?: string }> {
  if (access === 'open') return {};
  const { req } = call.http;
  const linkHeader = access === 'reader' ? req.header('lawns-link') : undefined;
  const link = linkHeader ? secretIn(linkHeader) : undefined;
  const bearer = readBearer(req.header('authorization'));
  const cookie = bearer === undefined ? readCookie(call) : undefined;
  const token = bearer ?? cookie;

  if (token === undefined && link === undefined) {
    const detail = 'Sign in first: send Authorization: Bearer with the token from POST /players.';
    throw problem('no-token', detail, CHALLENGE);
  }
  if (cookie !== undefined) requireOwnPage(call);
  if (gameId !== undefined && isId(gameId)) call.table.readAhead(gameKey(gameId));

  const found = token === undefined ? undefined : await findToken(call.table, token);
  if (found) {
    requireNamedPlayer(req.header('lawns-player'), found.player.id);
    return { ...found, cookie, link };
  }
  // A browser with a dead cookie must still be able to open an invitation.
  if (link !== undefined && bearer === undefined) return { link };
  throw badToken();
}

/** All of a browser's tabs share one cookie, so a stale tab must say whom it shows. */
function requireNamedPlayer(named: string | undefined, callerId: string): void {
  if (!named || named === callerId) return;
  const detail = 'Another player has signed in here since. Nothing was changed.';
  throw problem('wrong-player', detail);
}

function readBearer(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const token = /^Bearer\s+(\S+)$/i.exec(header.trim())?.[1];
  if (token) return token;
  throw problem('bad-token', 'Write the header as Authorization: Bearer TOKEN.', CHALLENGE);
}
