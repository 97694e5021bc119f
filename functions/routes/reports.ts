import { Hono } from 'hono/quick';
import { readOwnActs } from '../host/log.ts';
import { reportLine, reportName } from '../host/reports.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';

export const reports = new Hono();

reports.post('/players/:id/reports', signedIn, idempotent, async (c) => {
  await reportName(c.var.context, c.var.actor, c.req.param('id'));
  return c.body(null, 204);
});

reports.post(
  '/games/:id/chat/reports',
  signedIn,
  validate('reportChatLine'),
  idempotent,
  async (c) => {
    await reportLine(c.var.context, c.var.actor, c.req.param('id'), c.req.valid('json').number);
    return c.body(null, 204);
  },
);

reports.get('/me/host-acts', signedIn, validate('listOwnHostActs'), async (c) =>
  c.json(await readOwnActs(c.var.context.table, c.var.player.id, c.req.valid('query').cursor)),
);
