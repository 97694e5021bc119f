import { Hono } from 'hono/quick';
import { setTokenCookie } from '../middleware/cookie.ts';
import { deviceName } from '../middleware/device-name.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import {
  passkeyOf,
  presentPasskey,
  presentPasskeys,
  withoutPasskey,
  withPasskeyChanged,
} from '../passkeys/list.ts';
import { changePlayer } from '../players/change.ts';
import { deviceOf } from './players.ts';

// The WebAuthn library is large, so it is loaded only to make a passkey or to use one.
const adding = () => import('../passkeys/add.ts');
const signingIn = () => import('../passkeys/sign-in.ts');

export const passkeys = new Hono();

passkeys.get('/me/passkeys', signedIn, (c) =>
  c.json({ passkeys: presentPasskeys(c.var.player), origin: c.var.context.origin }),
);

passkeys.post('/me/passkey-options', signedIn, idempotent, async (c) => {
  const { optionsForNewPasskey } = await adding();
  return c.json(await optionsForNewPasskey(c.var.context, c.var.player));
});

passkeys.post('/me/passkeys', signedIn, validate('addPasskey'), idempotent, async (c) => {
  const { addPasskey } = await adding();
  const { credential, name = deviceName(c.req.header('user-agent')) } = c.req.valid('json');
  const passkey = await addPasskey(c.var.context, c.var.actor, credential, name);
  return c.json(presentPasskey(passkey), 201);
});

passkeys.patch(
  '/me/passkeys/:passkeyId',
  signedIn,
  validate('renamePasskey'),
  idempotent,
  async (c) => {
    const id = c.req.param('passkeyId');
    const player = await changePlayer(c.var.context, c.var.actor, (old) =>
      withPasskeyChanged(old, id, c.req.valid('json')),
    );
    return c.json(presentPasskey(passkeyOf(player, id)));
  },
);

passkeys.delete('/me/passkeys/:passkeyId', signedIn, idempotent, async (c) => {
  await changePlayer(c.var.context, c.var.actor, (old) =>
    withoutPasskey(old, c.req.param('passkeyId')),
  );
  return c.body(null, 204);
});

passkeys.post('/sign-in/passkey-options', async (c) => {
  const { optionsForSignIn } = await signingIn();
  return c.json(await optionsForSignIn(c.var.context, c.var.address()));
});

passkeys.post('/sign-in/passkey', validate('signInWithPasskey'), async (c) => {
  const { signInByPasskey } = await signingIn();
  const { credential, cookie } = c.req.valid('json');
  const session = await signInByPasskey(c.var.context, deviceOf(c, cookie), credential);
  if (cookie) setTokenCookie(c, session.token);
  return c.json(session, 201);
});
