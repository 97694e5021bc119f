import { Hono } from 'hono/quick';
import { signedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { searchDirectory } from '../players/directory.ts';
import { readCard, readProfile } from '../players/profile.ts';

export const profiles = new Hono();

profiles.get('/players', signedIn, validate('listPlayers'), async (c) =>
  c.json(await searchDirectory(c.var.context, c.var.player.id, c.req.valid('query'))),
);

profiles.get('/players/:id', signedIn, async (c) =>
  c.json(await readProfile(c.var.context, c.var.player.id, c.req.param('id'))),
);

profiles.get('/players/:id/card', async (c) =>
  c.json(await readCard(c.var.context, c.req.param('id'))),
);
