import { createMiddleware } from 'hono/factory';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { identifyWrite } from '../receipts.ts';
import type { Actor } from '../context.ts';
import { routeKey } from './log-request.ts';
import type { SignedIn } from './sign-in.ts';

/** Names a write by its key and its input, so that a repeat is recognised. It follows `validate`. */
export const idempotent = createMiddleware<
  SignedIn & { Variables: { actor: Actor } },
  string,
  { out: { query: object; json: object } }
>(async (c, next) => {
  const key = c.req.header('idempotency-key');
  if (key === '' || (key?.length ?? 0) > LIMITS.idempotencyKeyLength) {
    throw problem(
      'bad-request',
      message('problems.technical.badKey', { most: LIMITS.idempotencyKeyLength }),
    );
  }
  const { player } = c.var;
  // Stored receipts hold a hash of this list, so its form must not change.
  const input = [routeKey(c), c.req.param(), c.req.valid('query'), c.req.valid('json')];
  c.set('actor', { player, write: identifyWrite(player.secret, key, input) });
  await next();
});
