import { Hono } from 'hono/quick';
import { readLeague } from '../leagues/change.ts';
import { createLeague, startNextSeason } from '../leagues/create.ts';
import { joinLeague, removeFromLeague, withdrawFromLeague } from '../leagues/members.ts';
import {
  cancelLeague,
  extendLeague,
  nudgeLeague,
  renewLeagueInvite,
  replayLeagueGame,
  setLeagueWatchable,
  startLeague,
  voidLeagueGame,
} from '../leagues/organiser.ts';
import { listLeagues } from '../leagues/own-leagues.ts';
import { presentLeague, withNoActs } from '../leagues/present.ts';
import { readProgress } from '../leagues/progress.ts';
import { renameLeague } from '../leagues/rename.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn, signedInOrLink } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';

export const leagues = new Hono();

leagues.post('/leagues', signedIn, validate('createLeague'), idempotent, async (c) =>
  c.json(await createLeague(c.var.context, c.var.actor, c.req.valid('json')), 201),
);

leagues.get('/leagues', signedIn, validate('listLeagues'), async (c) =>
  c.json(await listLeagues(c.var.context, c.var.player.id, c.req.valid('query'))),
);

leagues.get('/leagues/:id', signedInOrLink, async (c) => {
  const { context, reader, player } = c.var;
  const stored = await readLeague(context, reader, c.req.param('id'));
  const league = presentLeague(context, stored, reader);
  return c.json(player?.suspended ? withNoActs(league) : league);
});

leagues.get('/leagues/:id/progress', signedInOrLink, async (c) => {
  const { context, reader } = c.var;
  return c.json(await readProgress(context, await readLeague(context, reader, c.req.param('id'))));
});

leagues.patch('/leagues/:id', signedIn, validate('renameLeague'), idempotent, async (c) => {
  const { name } = c.req.valid('json');
  return c.json(await renameLeague(c.var.context, c.var.actor, c.req.param('id'), name));
});

leagues.post('/leagues/:id/join', signedIn, validate('joinLeague'), idempotent, async (c) => {
  const { invite } = c.req.valid('json');
  return c.json(await joinLeague(c.var.context, c.var.actor, c.req.param('id'), invite));
});

leagues.post('/leagues/:id/start', signedIn, validate('startLeague'), idempotent, async (c) => {
  const { players } = c.req.valid('json');
  return c.json(await startLeague(c.var.context, c.var.actor, c.req.param('id'), players));
});

leagues.post(
  '/leagues/:id/withdraw',
  signedIn,
  validate('withdrawFromLeague'),
  idempotent,
  async (c) => {
    const seen = c.req.valid('json');
    return c.json(await withdrawFromLeague(c.var.context, c.var.actor, c.req.param('id'), seen));
  },
);

leagues.post(
  '/leagues/:id/players/:playerId/remove',
  signedIn,
  validate('removeFromLeague'),
  idempotent,
  async (c) =>
    c.json(await removeFromLeague(c.var.context, c.var.actor, c.req.param(), c.req.valid('json'))),
);

leagues.post('/leagues/:id/cancel', signedIn, validate('cancelLeague'), idempotent, async (c) => {
  const { status } = c.req.valid('json');
  return c.json(await cancelLeague(c.var.context, c.var.actor, c.req.param('id'), status));
});

leagues.post('/leagues/:id/extend', signedIn, validate('extendLeague'), idempotent, async (c) =>
  c.json(await extendLeague(c.var.context, c.var.actor, c.req.param('id'), c.req.valid('json'))),
);

leagues.post('/leagues/:id/nudge', signedIn, idempotent, async (c) =>
  c.json(await nudgeLeague(c.var.context, c.var.actor, c.req.param('id'))),
);

leagues.post(
  '/leagues/:id/games/:gameId/void',
  signedIn,
  validate('voidLeagueGame'),
  idempotent,
  async (c) => {
    const dispute = { ...c.req.param(), ...c.req.valid('json') };
    return c.json(await voidLeagueGame(c.var.context, c.var.actor, dispute));
  },
);

leagues.post(
  '/leagues/:id/games/:gameId/replay',
  signedIn,
  validate('replayLeagueGame'),
  idempotent,
  async (c) => {
    const dispute = { ...c.req.param(), ...c.req.valid('json') };
    return c.json(await replayLeagueGame(c.var.context, c.var.actor, dispute));
  },
);

leagues.post(
  '/leagues/:id/next-season',
  signedIn,
  validate('startNextSeason'),
  idempotent,
  async (c) => {
    const { name } = c.req.valid('json');
    return c.json(await startNextSeason(c.var.context, c.var.actor, c.req.param('id'), name), 201);
  },
);

leagues.post('/leagues/:id/invite', signedIn, idempotent, async (c) =>
  c.json(await renewLeagueInvite(c.var.context, c.var.actor, c.req.param('id'))),
);

leagues.put('/leagues/:id/watch-link', signedIn, idempotent, async (c) =>
  c.json(await setLeagueWatchable(c.var.context, c.var.actor, c.req.param('id'), true)),
);

leagues.delete('/leagues/:id/watch-link', signedIn, idempotent, async (c) =>
  c.json(await setLeagueWatchable(c.var.context, c.var.actor, c.req.param('id'), false)),
);
