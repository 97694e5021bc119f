import { createMiddleware } from 'hono/factory';
import { Hono } from 'hono/quick';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { asHost } from '../host/acts.ts';
import { listGamesOf, requireGame, summaryForHost, voidAsHost } from '../host/games.ts';
import { readLog } from '../host/log.ts';
import { readOverview } from '../host/overview.ts';
import { makeRescueLink, remove, rename, restore, suspend } from '../host/players.ts';
import { closeReport, listReports } from '../host/reports.ts';
import { claimRole } from '../host/role.ts';
import { presentToHost, requirePlayer, searchRoster } from '../host/roster.ts';
import { loadSignUpRule, resetSignUpCode, setSignUpCode } from '../host/sign-up-rule.ts';
import { renameLeagueAsHost } from '../leagues/rename.ts';
import { idempotent } from '../middleware/idempotency.ts';
import { signedIn, type SignedIn } from '../middleware/sign-in.ts';
import { validate } from '../middleware/validate.ts';
import { presentMe } from '../players/present.ts';
import { problem } from '../problem.ts';

export const host = new Hono();

const isHost = createMiddleware<SignedIn>(async (c, next) => {
  if (!c.var.player.host) throw problem('not-host', message('hostProblems.notHost'));
  await next();
});

const showPlayer = async ({ table }: Context, id: string) =>
  presentToHost(await requirePlayer(table, id));

host.post('/host/claim', signedIn, validate('becomeHost'), idempotent, async (c) => {
  const { context, actor } = c.var;
  const player = await claimRole(context, actor, c.req.valid('json').link);
  return c.json(presentMe(player, context.now()));
});

host.get('/host', signedIn, isHost, async (c) => c.json(await readOverview(c.var.context)));

host.get('/host/players', signedIn, isHost, validate('listAllPlayers'), async (c) =>
  c.json(await searchRoster(c.var.context.table, c.req.valid('query'))),
);

host.get('/host/players/:playerId', signedIn, isHost, async (c) =>
  c.json(await showPlayer(c.var.context, c.req.param('playerId'))),
);

host.get(
  '/host/players/:playerId/games',
  signedIn,
  isHost,
  validate('listHostedGames'),
  async (c) =>
    c.json(await listGamesOf(c.var.context, c.req.param('playerId'), c.req.valid('query').cursor)),
);

host.put(
  '/host/players/:playerId/suspension',
  signedIn,
  isHost,
  validate('suspendPlayer'),
  idempotent,
  async (c) => {
    const { context, actor } = c.var;
    const id = c.req.param('playerId');
    await suspend(context, asHost(actor), id, c.req.valid('json').reason);
    return c.json(await showPlayer(context, id));
  },
);

host.delete('/host/players/:playerId/suspension', signedIn, isHost, idempotent, async (c) => {
  const { context, actor } = c.var;
  const id = c.req.param('playerId');
  await restore(context, asHost(actor), id);
  return c.json(await showPlayer(context, id));
});

host.patch(
  '/host/players/:playerId',
  signedIn,
  isHost,
  validate('renamePlayer'),
  idempotent,
  async (c) => {
    const { context, actor } = c.var;
    const id = c.req.param('playerId');
    const { name, reason } = c.req.valid('json');
    await rename(context, asHost(actor), id, name, reason);
    return c.json(await showPlayer(context, id));
  },
);

host.delete('/host/players/:playerId', signedIn, isHost, idempotent, async (c) => {
  await remove(c.var.context, asHost(c.var.actor), c.req.param('playerId'));
  return c.body(null, 204);
});

host.post('/host/players/:playerId/sign-in-link', signedIn, isHost, idempotent, async (c) =>
  c.json(await makeRescueLink(c.var.context, asHost(c.var.actor), c.req.param('playerId')), 201),
);

host.get('/host/games/:gameId', signedIn, isHost, async (c) =>
  c.json(summaryForHost(await requireGame(c.var.context, c.req.param('gameId')))),
);

host.post(
  '/host/games/:gameId/void',
  signedIn,
  isHost,
  validate('voidGame'),
  idempotent,
  async (c) => {
    const { context, actor } = c.var;
    const id = c.req.param('gameId');
    await voidAsHost(context, asHost(actor), id, c.req.valid('json').reason);
    return c.json(summaryForHost(await requireGame(context, id)));
  },
);

host.patch(
  '/host/leagues/:id',
  signedIn,
  isHost,
  validate('renameHostedLeague'),
  idempotent,
  async (c) => {
    const { context, actor } = c.var;
    await renameLeagueAsHost(context, asHost(actor), c.req.param('id'), c.req.valid('json').name);
    return c.body(null, 204);
  },
);

host.put('/host/sign-up', signedIn, isHost, validate('setSignUpCode'), idempotent, async (c) => {
  const { context, actor } = c.var;
  const { code, invitations } = c.req.valid('json');
  await setSignUpCode(context, asHost(actor), code, invitations);
  return c.json((await loadSignUpRule(context)).rule);
});

host.delete('/host/sign-up', signedIn, isHost, idempotent, async (c) => {
  await resetSignUpCode(c.var.context, asHost(c.var.actor));
  return c.json((await loadSignUpRule(c.var.context)).rule);
});

host.get('/host/reports', signedIn, isHost, validate('listReports'), async (c) =>
  c.json(await listReports(c.var.context.table, c.req.valid('query').cursor)),
);

host.delete('/host/reports/:reportId', signedIn, isHost, idempotent, async (c) => {
  await closeReport(c.var.context, asHost(c.var.actor), c.req.param('reportId'));
  return c.body(null, 204);
});

host.get('/host/log', signedIn, isHost, validate('readHostLog'), async (c) =>
  c.json(await readLog(c.var.context.table, c.req.valid('query').cursor)),
);
