import { Hono } from 'hono/quick';
import {
  readTeamChat,
  removeTeamChat,
  setTeamChat,
  switchTeamChat,
  testTeamChat,
} from '../leagues/team-chat.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';

export const teamChat = new Hono();

teamChat.get('/leagues/:id/receiver', signedIn, async (c) =>
  c.json(await readTeamChat(c.var.context, c.var.player.id, c.req.param('id'))),
);

teamChat.put(
  '/leagues/:id/receiver',
  signedIn,
  validate('setLeagueReceiver'),
  idempotent,
  async (c) =>
    c.json(await setTeamChat(c.var.context, c.var.actor, c.req.param('id'), c.req.valid('json'))),
);

teamChat.patch(
  '/leagues/:id/receiver',
  signedIn,
  validate('switchLeagueReceiver'),
  idempotent,
  async (c) =>
    c.json(
      await switchTeamChat(c.var.context, c.var.actor, c.req.param('id'), c.req.valid('json')),
    ),
);

teamChat.delete('/leagues/:id/receiver', signedIn, idempotent, async (c) => {
  await removeTeamChat(c.var.context, c.var.actor, c.req.param('id'));
  return c.body(null, 204);
});

teamChat.post('/leagues/:id/receiver/test', signedIn, idempotent, async (c) =>
  c.json(await testTeamChat(c.var.context, c.var.actor, c.req.param('id'))),
);
