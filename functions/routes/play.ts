import { Hono } from 'hono/quick';
import { presentEvents } from '../../shared/api/present.ts';
import { readGame, showGame } from '../games/access.ts';
import { continueGame, makeMove } from '../games/change.ts';
import { visitGame } from '../games/visit.ts';
import { setTokenCookie } from '../middleware/cookie.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn, signedInOrLink } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { presentMe } from '../players/present.ts';
import { gameEtag, gameTarget } from './game-change.ts';

export const play = new Hono();

play.get('/games/:id', signedInOrLink, validate('getGame'), async (c) => {
  const { context, reader } = c.var;
  const { seat } = c.req.valid('query');
  const { game, viewer } = await readGame(context, reader, c.req.param('id'), seat);
  return c.json(showGame(context, game, reader.playerId, viewer));
});

play.get('/games/:id/events', signedInOrLink, validate('listEvents'), async (c) => {
  const { seat, after } = c.req.valid('query');
  const { game, viewer } = await readGame(c.var.context, c.var.reader, c.req.param('id'), seat);
  return c.json({ events: presentEvents(game, viewer).slice(after) });
});

play.get('/games/:id/visit', signedInOrLink, validate('visitGame'), async (c) => {
  const { context, reader, player, cookie } = c.var;
  const query = c.req.valid('query');
  const visit = await visitGame(context, reader, c.req.param('id'), query);
  const answer = { ...visit, ...gameEtag(visit.game) };
  if (!query.player) return c.json(answer);
  // The page asks this in place of `GET /session`, so it renews the cookie as that does.
  if (player && cookie) setTokenCookie(c, cookie);
  return c.json({ ...answer, player: player ? presentMe(player, context.now()) : null });
});

play.post('/games/:id/moves', signedIn, validate('makeMove'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  const change = await makeMove(c.var.context, c.var.actor, target, c.req.valid('json'));
  return c.json(change, 200, gameEtag(change.game));
});

play.post('/games/:id/continue', signedIn, validate('continueGame'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  const change = await continueGame(c.var.context, c.var.actor, target);
  return c.json(change, 200, gameEtag(change.game));
});
