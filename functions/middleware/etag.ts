import type { Context as HonoContext } from 'hono';
import { createMiddleware } from 'hono/factory';
import type { Game } from '../../shared/api/game.ts';
import type { GameTarget } from '../games/change.ts';
import { hashOf } from '../secrets.ts';

/** A hash of what this caller is sent, so that it can give away nothing else. */
const etagOf = (json: string) => `"${hashOf(json, 22)}"`;

/** Compares weakly, since a proxy that compresses marks an ETag `W/`, and a shell eats quotes. */
function listsEtag(header: string, etag: string): boolean {
  const bare = (tag: string) => tag.trim().replace(/^W\/|"/g, '');
  return header.split(',').some((tag) => bare(tag) === '*' || bare(tag) === bare(etag));
}

/** Tags each read, and answers 304 if the caller has it. Hono's own refuses a tag without quotes. */
export const conditionalGet = createMiddleware(async (c, next) => {
  await next();
  if (c.res.status !== 200 || !['GET', 'HEAD'].includes(c.req.method)) return;
  const json = await c.res.text();
  const etag = etagOf(json);
  const isUnchanged = listsEtag(c.req.header('if-none-match') ?? '', etag);
  const { headers } = c.res;
  headers.set('etag', etag);
  if (isUnchanged) headers.delete('content-type');
  c.res = new Response(isUnchanged ? null : json, { status: isUnchanged ? 304 : 200, headers });
});

/** The header for an answer to a change: the ETag that a read of the game now has. */
export const gameEtag = (game: Game) => ({ etag: etagOf(JSON.stringify(game)) });

export const sendGame = (c: HonoContext, game: Game) => c.json(game, 200, gameEtag(game));

/** The game in the path, which must still be as the caller saw it if they sent `If-Match`. */
export function gameTarget(c: HonoContext, seat?: number): GameTarget {
  const target = { id: c.req.param('id') ?? '', seat };
  const ifMatch = c.req.header('if-match');
  if (ifMatch === undefined) return target;
  return { ...target, isAsSeen: (game) => listsEtag(ifMatch, gameEtag(game).etag) };
}
