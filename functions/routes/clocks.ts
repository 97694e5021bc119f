import { Hono } from 'hono/quick';
import { claim, extend } from '../../shared/engine/clocks/timeouts.ts';
import { changeFromSeat } from '../games/change.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { gameTarget, sendGame } from './game-change.ts';

export const clocks = new Hono();

clocks.post('/games/:id/claim', signedIn, validate('claimTimeout'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  return sendGame(c, (await changeFromSeat(c.var.context, c.var.actor, target, claim)).game);
});

clocks.post('/games/:id/extend', signedIn, validate('giveMoreTime'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  return sendGame(c, (await changeFromSeat(c.var.context, c.var.actor, target, extend)).game);
});
