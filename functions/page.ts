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
  const file = serveStatic({ root: folder });
  // These two are served by name, since serveStatic refuses a request whose path has an escape in it.
  const page = serveStatic({ root: folder, path: 'index.html' });
  const docs = serveStatic({ root: folder, path: 'docs/index.html' });
  app.get('*', fillOrigin, (c, next) => {
    const { path } = c.req;
    return (/^\/docs\/?$/.test(path) ? docs : isFile(path) ? file : page)(c, next);
  });
  return app;
}

/** A link can end in a full stop, and have anything after a `#` that an app has escaped. */
const isFile = (path: string) => /\.\w+$/.test(path) && !/%(25)*23/.test(path);
