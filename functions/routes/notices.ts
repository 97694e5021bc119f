import { Hono } from 'hono/quick';
import { deviceName } from '../middleware/device-name.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { pushKeys } from '../notify/push-keys.ts';
import {
  addReceiver,
  changeReceiver,
  presentReceiver,
  removeReceiver,
} from '../notify/receivers.ts';
import { sendTest } from '../notify/send-test.ts';
import { loadReceivers } from '../store/receivers.ts';

export const notices = new Hono();

notices.get('/push-key', async (c) => c.json({ key: (await pushKeys(c.var.context)).publicKey }));

notices.get('/me/receivers', signedIn, async (c) => {
  const receivers = await loadReceivers(c.var.context.table, c.var.player.id);
  return c.json({ receivers: receivers.map(presentReceiver) });
});

notices.post('/me/receivers', signedIn, validate('addReceiver'), idempotent, async (c) => {
  const browser = deviceName(c.req.header('user-agent'));
  return c.json(await addReceiver(c.var.context, c.var.actor, c.req.valid('json'), browser), 201);
});

notices.patch(
  '/me/receivers/:receiverId',
  signedIn,
  validate('changeReceiver'),
  idempotent,
  async (c) => {
    const id = c.req.param('receiverId');
    return c.json(await changeReceiver(c.var.context, c.var.actor, id, c.req.valid('json')));
  },
);

notices.delete('/me/receivers/:receiverId', signedIn, idempotent, async (c) => {
  await removeReceiver(c.var.context, c.var.actor, c.req.param('receiverId'));
  return c.body(null, 204);
});

notices.post('/me/receivers/:receiverId/test', signedIn, idempotent, async (c) =>
  c.json(await sendTest(c.var.context, c.var.actor, c.req.param('receiverId'))),
);
