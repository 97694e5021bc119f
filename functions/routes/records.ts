import { Hono } from 'hono/quick';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn, signedInOrLink } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { readRecord, saveGame } from '../records/download.ts';
import { sendNewGame } from './games.ts';
import { gameEtag, gameTarget } from './game-change.ts';

/** Hints, reviews and imports take much code, which is loaded on first use. */
export const records = new Hono();

records.get('/games/:id/hint', signedIn, validate('getHint'), async (c) => {
  const { giveHint } = await import('../records/hint.ts');
  const { seat } = c.req.valid('query');
  return c.json(await giveHint(c.var.context, c.var.player.id, c.req.param('id'), seat));
});

records.get('/games/:id/review', signedInOrLink, async (c) => {
  const { giveReview } = await import('../records/review.ts');
  const { context, reader, address } = c.var;
  return c.json(await giveReview(context, reader, c.req.param('id'), reader.playerId ?? address()));
});

records.get('/games/:id/record', signedInOrLink, async (c) =>
  c.json(await readRecord(c.var.context, c.var.reader, c.req.param('id'))),
);

records.post('/games/:id/save', signedIn, idempotent, async (c) => {
  const { record, game } = await saveGame(c.var.context, c.var.actor, gameTarget(c));
  return c.json(record, 200, gameEtag(game));
});

records.post('/games/import', signedIn, validate('importGame'), idempotent, async (c) => {
  const { importGame } = await import('../records/import.ts');
  const { context, actor } = c.var;
  return sendNewGame(
    c,
    await importGame(context, actor, c.req.valid('json'), c.req.valid('query')),
  );
});
