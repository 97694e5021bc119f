import type { GetConnInfo } from 'hono/conninfo';
import { createMiddleware } from 'hono/factory';
import { newContext, type Context, type Services } from '../context.ts';
import { callerNetwork } from './address.ts';

declare module 'hono' {
  /** What every route finds in `c.var`. */
  interface ContextVariableMap {
    context: Context;
    /** Who is calling, as far as rate limits care. */
    address: () => string;
  }
}

export const provideContext = (services: Services, getConnInfo: GetConnInfo) =>
  createMiddleware(async (c, next) => {
    const { originSecret } = services.settings;
    c.set('context', newContext(services, new URL(c.req.url).origin));
    c.set('address', () =>
      callerNetwork(c.req.raw.headers, getConnInfo(c).remote.address ?? '', originSecret),
    );
    await next();
  });
