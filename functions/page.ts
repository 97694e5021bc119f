import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono/tiny';
import { SECURITY_HEADERS } from '../shared/security-headers.ts';
import { fillOrigin } from './page-origin.ts';

/** Serves the built page as CloudFront does: files as they are, and deep links as the page. */
export function pageApp(folder: string) {
  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.header(name, value);
    const isHashed = c.res.ok && c.req.path.startsWith('/assets/');
    c.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.get('*', fillOrigin, serveStatic({ root: folder, rewriteRequestPath: fileFor }));
  return app;
}

function fileFor(path: string): string {
  if (/^\/docs\/?$/.test(path)) return '/docs/index.html';
  return /\.[^/]*$/.test(path) ? path : '/index.html';
}
