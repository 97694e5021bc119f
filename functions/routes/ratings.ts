import { Hono } from 'hono/quick';
import { signedIn, signedInOrLink } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { readLeaderboard, readRatingChanges } from '../ratings/read.ts';

export const ratings = new Hono();

ratings.get('/games/:id/ratings', signedInOrLink, async (c) =>
  c.json(await readRatingChanges(c.var.context, c.var.reader, c.req.param('id'))),
);

ratings.get('/leaderboard', signedIn, validate('getLeaderboard'), async (c) =>
  c.json(await readLeaderboard(c.var.context, c.var.player.id, c.req.valid('query'))),
);
