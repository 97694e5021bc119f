import type { Context as HonoContext } from 'hono';
import type { GetConnInfo } from 'hono/conninfo';
import { Hono } from 'hono/tiny';
import { API_ROOT, fillPath, splitRouteKey } from '../shared/api/paths.ts';
import { inWords } from '../shared/engine/lists.ts';
import { callerNetwork } from './http/address.ts';
import type { OpenCall } from './http/call.ts';
import { dispatch } from './http/dispatch.ts';
import { asProblem, METHODS, preflightReply, problemReply } from './http/replies.ts';
import { describeError } from './log.ts';
import { problem } from './problem.ts';
import outline from './routes/outline.prebuilt.ts';
import { newId } from './secrets.ts';
import { newContext, type Services } from './services.ts';

/** The whole API. `connectionOf` comes from the adapter that it runs under. */
export function createApi(services: Services, connectionOf: GetConnInfo) {
  const { publicOrigin, originSecret } = services.settings;

  /** Gives every request one answer and one log line, however it ends. */
  const serve =
    (route: string, answer: (call: OpenCall) => Response | Promise<Response>) =>
    async (http: HonoContext) => {
      const started = performance.now();
      const requestId = newId();
      const call: OpenCall = {
        http,
        origin: publicOrigin ?? new URL(http.req.url).origin,
        address: () =>
          callerNetwork(
            http.req.raw.headers,
            connectionOf(http).remote.address ?? '',
            originSecret,
          ),
        replyHeaders: {},
        logFields: {},
        ...newContext(services),
      };
      let reply: Response;
      try {
        reply = await answer(call);
      } catch (error) {
        const refused = asProblem(error);
        call.logFields.code = refused.code;
        if (refused.status >= 500) call.logFields.error = describeError(error);
        reply = problemReply(call, refused, requestId);
      }
      const { status } = reply;
      const level = status >= 500 ? 'error' : 'info';
      const ms = Math.round(performance.now() - started);
      services.log({ level, requestId, route, status, ms, ...call.table.calls, ...call.logFields });
      return reply;
    };

  const app = new Hono({ strict: false });
  for (const key of outline.keys) {
    const { method, path } = splitRouteKey(key);
    const answer = serve(key, (call) => dispatch(key, call));
    app.on(method, API_ROOT + fillPath(path, (name) => `:${name}`), answer);
  }
  app.options('*', serve('OPTIONS', preflightReply));
  // Here and not as routes, which every cold start would compile and every request would try.
  app.notFound((http) => {
    const methods = METHODS.filter((method) => app.router.match(method, http.req.path)[0][0]);
    if (methods.length === 0) return serve('unknown', noSuchRoute)(http);
    return serve('wrong method', () => wrongMethod(methods))(http);
  });
  return app;
}

function wrongMethod(methods: string[]): never {
  const detail = `This path takes ${inWords(methods, 'or')}.`;
  throw problem('wrong-method', detail, { allow: methods.join(', ') });
}

function noSuchRoute(): never {
  throw problem('no-such-route', `The API has no such path. ${API_ROOT}/openapi.json lists them.`);
}
