import { Hono } from 'hono/quick';
import { readOwnGame } from '../games/access.ts';
import { readChatPage, say } from '../games/chat.ts';
import { markRead } from '../games/unread-chat.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { recheckInGame } from '../players/recheck.ts';
import { personOf } from '../store/players.ts';

export const chat = new Hono();

chat.get('/games/:id/chat', signedIn, validate('readChat'), async (c) => {
  const { context, player } = c.var;
  const game = await readOwnGame(context, player.id, c.req.param('id'));
  return c.json(await readChatPage(context.table, player.id, game, c.req.valid('query').after));
});

chat.post('/games/:id/chat', signedIn, validate('say'), idempotent, async (c) => {
  const { context, actor } = c.var;
  const game = await readOwnGame(context, actor.player.id, c.req.param('id'));
  const line = await say(context, actor, game, c.req.valid('json').text);
  await recheckInGame(context, [personOf(actor.player)], game.id);
  return c.json(line, 201);
});

chat.put('/games/:id/chat/read', signedIn, validate('markChatRead'), idempotent, async (c) => {
  const { context, player } = c.var;
  const { id } = await readOwnGame(context, player.id, c.req.param('id'));
  await markRead(context.table, player.id, id, (number) => number <= c.req.valid('json').number);
  return c.body(null, 204);
});
