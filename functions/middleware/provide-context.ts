import type { Context as HonoContext } from 'hono';
import type { GetConnInfo } from 'hono/conninfo';
import { createMiddleware } from 'hono/factory';
import type { RequestIdVariables } from 'hono/request-id';
import { newContext, type Context, type Services } from '../context.ts';
import { callerNetwork } from './address.ts';

/** What every route finds in `c.var`. */
export interface Env {
  Variables: RequestIdVariables & {
    context: Context;
    /** Who is calling, as far as rate limits care. */
    address: () => string;
  };
}

/** A route's `c`, as helpers take it, whatever else its middleware has added. */
export type RequestContext = HonoContext & { var: Env['Variables'] };

export const provideContext = (services: Services, getConnInfo: GetConnInfo) =>
  createMiddleware<Env>(async (c, next) => {
    const { originSecret } = services.settings;
    c.set('context', newContext(services, new URL(c.req.url).origin));
    c.set('address', () =>
      callerNetwork(c.req.raw.headers, getConnInfo(c).remote.address ?? '', originSecret),
    );
    await next();
  });
