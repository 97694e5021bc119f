import type { Context as HonoContext } from 'hono';
import { createMiddleware } from 'hono/factory';
import { routePath } from 'hono/route';
import { API_ROOT } from '../../shared/api/route.ts';

/** The matched route as the route table spells it, such as `POST /games/{id}/shots`. */
export function routeKey(c: HonoContext): string | undefined {
  const path = routePath(c, -1);
  if (!path.startsWith(API_ROOT)) return undefined;
  const method = c.req.method === 'HEAD' ? 'GET' : c.req.method;
  return `${method} ${path.slice(API_ROOT.length).replace(/:(\w+)/g, '{$1}')}`;
}

/** Writes one line for each request, however it ends. It never holds the path that was typed. */
export const logRequest = createMiddleware(async (c, next) => {
  const started = performance.now();
  await next();
  const { status } = c.res;
  const { log, table, logFields } = c.var.context;
  log({
    level: status >= 500 ? 'error' : 'info',
    requestId: c.var.requestId,
    route: routeKey(c) ?? unmatched(c.req.method, status),
    status,
    ms: Math.round(performance.now() - started),
    ...table.calls,
    ...logFields,
  });
});

function unmatched(method: string, status: number): string {
  if (method === 'OPTIONS') return method;
  return status === 405 ? 'wrong method' : 'unknown';
}
