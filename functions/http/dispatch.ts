import { LIMITS } from '../../shared/api/limits.ts';
import type { RouteKey } from '../../shared/api/routes/index.ts';
import { identifyWrite } from '../receipts.ts';
import { findRoute } from '../routes/find.ts';
import { isId } from '../secrets.ts';
import { readBody } from './bodies.ts';
import type { OpenCall } from './call.ts';
import { identifyCaller } from './caller.ts';
import { checked, parseJson, readIdempotencyKey } from './input.ts';
import { answerReply } from './replies.ts';

/** Checks a request against its entry in the route table, and hands it to that route's handler. */
export async function dispatch(key: RouteKey, call: OpenCall): Promise<Response> {
  const { route, handler } = await findRoute(key);
  const { req } = call.http;
  const params: Record<string, string> = req.param();
  const gameId = key.includes(' /games/{id}') ? params.id : undefined;
  if (gameId !== undefined && isId(gameId)) call.logFields.game = gameId;

  const caller = await identifyCaller(call, route.access, gameId);
  // `?cursor=&status=` is how a form, or a script with empty variables, leaves things out.
  const given = Object.entries(req.query()).filter(([, value]) => value !== '');
  const query = route.query && checked(route.query, Object.fromEntries(given), 'The query');
  const maxBytes = route.maxBytes ?? LIMITS.bodyBytes;
  const json = route.body && parseJson(await readBody(call.http, maxBytes));
  const body = route.body && checked(route.body, json, 'The body');
  const write =
    caller.player && !key.startsWith('GET')
      ? identifyWrite(caller.player.secret, readIdempotencyKey(req.header('idempotency-key')), [
          key,
          params,
          query,
          body,
        ])
      : undefined;

  // The checks above are what `Call<K>` promises, but the compiler cannot follow a key at run time.
  const handle = handler as (call: object) => unknown;
  const ifMatch = req.header('if-match');
  const answer = await handle({ params, query, body, write, ifMatch, ...call, ...caller });
  return answerReply(call, route, answer);
}
