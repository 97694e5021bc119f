import type { Context as HonoContext } from 'hono';
import { Hono } from 'hono/quick';
import type { Game } from '../../shared/api/game.ts';
import { API_ROOT } from '../../shared/api/route.ts';
import { cancelBeforeStart, decline, resign } from '../../shared/engine/core/leaving.ts';
import { startGame } from '../games/create.ts';
import { joinGame, leaveGame } from '../games/seats.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { listMendedGames } from '../players/old-challenges.ts';
import { gameEtag, gameTarget, sendGame } from './game-change.ts';

export const games = new Hono();

export const sendNewGame = (c: HonoContext, game: Game) =>
  c.json(game, 201, { ...gameEtag(game), location: `${API_ROOT}/games/${game.id}` });

games.post('/games', signedIn, validate('createGame'), idempotent, async (c) =>
  sendNewGame(c, await startGame(c.var.context, c.var.actor, c.req.valid('json'))),
);

games.get('/games', signedIn, validate('listGames'), async (c) =>
  c.json(await listMendedGames(c.var.context, c.var.player.id, c.req.valid('query'))),
);

games.post('/games/:id/join', signedIn, validate('joinGame'), idempotent, async (c) => {
  const { invite } = c.req.valid('json');
  return sendGame(c, await joinGame(c.var.context, c.var.actor, gameTarget(c), invite));
});

games.post('/games/:id/cancel', signedIn, idempotent, async (c) =>
  sendGame(c, await leaveGame(c.var.context, c.var.actor, gameTarget(c), cancelBeforeStart)),
);

games.post('/games/:id/decline', signedIn, validate('decline'), idempotent, async (c) => {
  const { reason } = c.req.valid('json');
  const declined = await leaveGame(
    c.var.context,
    c.var.actor,
    gameTarget(c),
    (game, seat, moveContext) => decline(game, seat, moveContext, reason),
  );
  return sendGame(c, declined);
});

games.post('/games/:id/resign', signedIn, validate('resign'), idempotent, async (c) => {
  const target = gameTarget(c, c.req.valid('query').seat);
  return sendGame(c, await leaveGame(c.var.context, c.var.actor, target, resign));
});
