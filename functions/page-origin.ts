import type { MiddlewareHandler } from 'hono';

/** A placeholder for the public origin in the built HTML, since link previews need absolute URLs. */
export const ORIGIN_MARKER = '%ORIGIN%';

/** For a server that players reach directly, so that the request's own origin is the public one. */
export const fillOrigin: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.status !== 200 || !c.res.headers.get('content-type')?.startsWith('text/html')) return;
  const origin = encodeURI(new URL(c.req.url).origin);
  const html = (await c.res.text()).replaceAll(ORIGIN_MARKER, () => origin);
  c.res = new Response(html, c.res);
  c.res.headers.delete('content-length');
};
