import { createMiddleware } from 'hono/factory';
import { hashOf } from '../secrets.ts';

/** A hash of what this caller is sent, so that it can give away nothing else. */
export const etagOf = (json: string) => `"${hashOf(json, 22)}"`;

/** Compares weakly, since a proxy that compresses marks an ETag `W/`, and a shell eats quotes. */
export function listsEtag(header: string, etag: string): boolean {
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
