import type { Context as HonoContext } from 'hono';
import type { Game } from '../../shared/api/game.ts';
import type { GameTarget } from '../games/change.ts';
import { etagOf, listsEtag } from '../middleware/etag.ts';

// What the routes that change a game have in common: `If-Match` comes in, and an `ETag` goes out.

/** The game in the path, which must still be as the caller saw it if they sent `If-Match`. */
export function gameTarget(c: HonoContext, seat?: number): GameTarget {
  const target = { id: c.req.param('id') ?? '', seat };
  const ifMatch = c.req.header('if-match');
  if (ifMatch === undefined) return target;
  return { ...target, isAsSeen: (game) => listsEtag(ifMatch, gameEtag(game).etag) };
}

/** The header for an answer to a change: the ETag that a read of the game now has. */
export const gameEtag = (game: Game) => ({ etag: etagOf(JSON.stringify(game)) });

export const sendGame = (c: HonoContext, game: Game) => c.json(game, 200, gameEtag(game));
