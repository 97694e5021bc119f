import { Hono } from 'hono/quick';
import { SCOPES } from '../../shared/api/scopes.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { changePlayer, idForNew } from '../players/change.ts';
import { presentToken } from '../players/present.ts';
import {
  issueToken,
  requireScopes,
  tokenOf,
  withNewSecret,
  withoutToken,
  withToken,
  withTokenChanged,
} from '../players/tokens.ts';

export const tokens = new Hono();

tokens.get('/me/tokens', signedIn, (c) =>
  c.json({ tokens: c.var.player.tokens.map((token) => presentToken(token, c.var.tokenId)) }),
);

tokens.post('/me/tokens', signedIn, validate('createToken'), idempotent, async (c) => {
  const { context, actor, tokenId } = c.var;
  const { name = 'Script', scopes: asked = SCOPES } = c.req.valid('json');
  const wanted = SCOPES.filter((scope) => asked.includes(scope));
  requireScopes(c.var.scopes, wanted);
  const scopes = wanted.length < SCOPES.length ? wanted : undefined;
  const id = idForNew('token', actor);
  const details = { id, name, type: 'script', scopes, createdAt: context.now() } as const;
  const { token, stored } = issueToken(actor.player.id, details);
  const player = await changePlayer(
    context,
    actor,
    (old) => withToken(old, stored),
    (old) => withNewSecret(old, stored),
  );
  return c.json({ ...presentToken(tokenOf(player, id), tokenId), token }, 201);
});

tokens.patch('/me/tokens/:tokenId', signedIn, validate('renameToken'), idempotent, async (c) => {
  const id = c.req.param('tokenId');
  const player = await changePlayer(c.var.context, c.var.actor, (old) =>
    withTokenChanged(old, id, c.req.valid('json')),
  );
  return c.json(presentToken(tokenOf(player, id), c.var.tokenId));
});

tokens.delete('/me/tokens/:tokenId', signedIn, idempotent, async (c) => {
  await changePlayer(c.var.context, c.var.actor, (old) =>
    withoutToken(old, tokenOf(old, c.req.param('tokenId')).id),
  );
  return c.body(null, 204);
});
