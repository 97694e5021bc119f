import { Hono } from 'hono/quick';
import { at } from '../../shared/engine/core/lists.ts';
import { makeMove } from '../games/change.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { gameEtag, gameTarget, sendGame } from './game-change.ts';

/** `POST /games/{id}/moves`, spelled out for each move of Lawns. */
export const lawns = new Hono();

lawns.put('/games/:id/lawns', signedIn, validate('placeLawns'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  const move = { type: 'place', ...c.req.valid('json') };
  return sendGame(c, (await makeMove(c.var.context, c.var.actor, target, move, 'lawns')).game);
});

lawns.post('/games/:id/shots', signedIn, validate('fire'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  const { cell, cells } = c.req.valid('json');
  const move = cells ? { type: 'salvo', cells } : { type: 'fire', cell };
  const { events, game } = await makeMove(c.var.context, c.var.actor, target, move, 'lawns');
  // The player's own shots come first. Those of a plan or the computer may follow.
  const results = events.flatMap((event) => (event.type === 'shot' ? [event.result] : []));
  const ofSalvo = cells && { results: results.slice(0, cells.length) };
  return c.json({ result: at(results, 0), ...ofSalvo, events, game }, 200, gameEtag(game));
});

lawns.put('/games/:id/plan', signedIn, validate('planShots'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  const move = { type: 'plan', ...c.req.valid('json') };
  return sendGame(c, (await makeMove(c.var.context, c.var.actor, target, move, 'lawns')).game);
});
