import type { GetConnInfo } from 'hono/conninfo';
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { requestId } from 'hono/request-id';
import { Hono } from 'hono/quick';
import { API_ROOT } from '../shared/api/route.ts';
import { provideContext } from './middleware/provide-context.ts';
import { onError, onMethodNotAllowed, onNotFound } from './middleware/errors.ts';
import { conditionalGet } from './middleware/etag.ts';
import { logRequest } from './middleware/log-request.ts';
import { limitTransfer } from './middleware/transfer.ts';
import { newId } from './secrets.ts';
import type { Services } from './context.ts';

/** Any origin may call with a token. `*` never admits cookies, whatever a page asks for. */
const anyOrigin = cors({
  origin: '*',
  allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
  allowHeaders: [
    'Authorization',
    'Content-Type',
    'Idempotency-Key',
    'If-Match',
    'If-None-Match',
    'Lawns-Link',
    'Lawns-Player',
  ],
  exposeHeaders: ['ETag', 'Location', 'Retry-After'],
  maxAge: 7200,
});

/** Serves these routes behind the middleware that every request passes. */
export function serveTopics(topics: Hono[], services: Services, getConnInfo: GetConnInfo) {
  const app = new Hono({ strict: false });

  // With no header's name, a caller cannot choose the id that goes in the log.
  app.use(requestId({ generator: newId, headerName: '' }));
  app.use(provideContext(services, getConnInfo));
  app.use(logRequest);
  app.use(async (c, next) => {
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    await next();
  });
  app.use(anyOrigin);
  app.use(methodNotAllowed({ app, onMethodNotAllowed }));
  app.use(limitTransfer);
  app.use(conditionalGet);

  for (const topic of topics) app.route(API_ROOT, topic);
  app.notFound(onNotFound);
  app.onError(onError);
  return app;
}
