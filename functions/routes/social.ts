import { Hono } from 'hono/quick';
import { listLobby } from '../games/lobby.ts';
import { rematch } from '../games/rematch.ts';
import { setWatchable } from '../games/seats.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { setBlocked } from '../players/blocks.ts';
import { listBots, setAccepts } from '../players/bots.ts';
import { readBests, readOpponents } from '../players/standings.ts';
import { gameTarget, sendGame } from './game-change.ts';

export const social = new Hono();

social.get('/lobby', signedIn, async (c) => {
  const { context, player } = c.var;
  const [games, bots] = await Promise.all([
    listLobby(context, player.id),
    listBots(context, player.id),
  ]);
  return c.json({ games, bots });
});

social.put('/me/accepts', signedIn, validate('setAccepts'), idempotent, async (c) => {
  const accepts = c.req.valid('json');
  await setAccepts(c.var.context, c.var.player, accepts);
  return c.json(accepts);
});

social.get('/me/opponents', signedIn, validate('listOpponents'), async (c) =>
  c.json(await readOpponents(c.var.context, c.var.player.id, c.req.valid('query'))),
);

social.get('/me/bests', signedIn, validate('listBests'), async (c) =>
  c.json(await readBests(c.var.context, c.var.player.id, c.req.valid('query'))),
);

social.put('/me/blocks/:playerId', signedIn, idempotent, async (c) => {
  await setBlocked(c.var.context, c.var.actor, c.req.param('playerId'), true);
  return c.body(null, 204);
});

social.delete('/me/blocks/:playerId', signedIn, idempotent, async (c) => {
  await setBlocked(c.var.context, c.var.actor, c.req.param('playerId'), false);
  return c.body(null, 204);
});

social.post('/games/:id/rematch', signedIn, idempotent, async (c) =>
  sendGame(c, await rematch(c.var.context, c.var.actor, gameTarget(c))),
);

social.put('/games/:id/watch-link', signedIn, idempotent, async (c) =>
  sendGame(c, await setWatchable(c.var.context, c.var.actor, gameTarget(c), true)),
);

social.delete('/games/:id/watch-link', signedIn, idempotent, async (c) =>
  sendGame(c, await setWatchable(c.var.context, c.var.actor, gameTarget(c), false)),
);
