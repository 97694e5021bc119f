import { Hono } from 'hono/quick';
import { signInCodeLink } from '../../shared/api/links.ts';
import { leaveHosts } from '../host/role.ts';
import { setTokenCookie } from '../middleware/cookie.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { changeProfile, deletePlayer, endHoliday, startHoliday } from '../players/account.ts';
import { issueDeviceCode } from '../players/device-code.ts';

export const account = new Hono();

account.patch('/me', signedIn, validate('rename'), idempotent, async (c) =>
  c.json(await changeProfile(c.var.context, c.var.actor, c.req.valid('json'))),
);

account.delete('/me', signedIn, idempotent, async (c) => {
  if (c.var.player.host) await leaveHosts(c.var.context.table, c.var.player.id);
  await deletePlayer(c.var.context, c.var.player.id);
  if (c.var.cookie) setTokenCookie(c, null);
  return c.body(null, 204);
});

account.put('/me/holiday', signedIn, validate('startHoliday'), idempotent, async (c) =>
  c.json(await startHoliday(c.var.context, c.var.actor, c.req.valid('json').days)),
);

account.delete('/me/holiday', signedIn, idempotent, async (c) =>
  c.json(await endHoliday(c.var.context, c.var.actor)),
);

account.post('/me/sign-in-code', signedIn, idempotent, async (c) => {
  const { context, actor } = c.var;
  const { code, until } = await issueDeviceCode(context, actor);
  const expiresAt = new Date(until).toISOString();
  return c.json({ code, url: signInCodeLink(context.origin, code), expiresAt }, 201);
});

account.get('/me/export', signedIn, validate('exportData'), async (c) => {
  // Few requests export, so a cold start leaves its code out.
  const { exportPage } = await import('../players/export.ts');
  const { context, player, tokenId } = c.var;
  return c.json(await exportPage(context, { player, tokenId }, c.req.valid('query').cursor));
});
