import { newContext } from '../../../functions/context.ts';
import { addHost, newHostLink } from '../../../functions/host/role.ts';
import { SCOPES } from '../../../shared/api/scopes.ts';
import { MINUTE } from '../../../shared/engine/clocks/time.ts';
import { seeded } from '../../../shared/engine/core/random.ts';
import { anApi } from '../../support/api.ts';
import { anAuthenticator } from '../../support/authenticator.ts';
import { YARD } from '../../support/lawns/game.ts';
import { aBrowser, LOOPBACK } from '../../support/receiver.ts';

/** Bob's lawns in the games that are still going on. No person has them in another yard. */
export const HIDDEN_YARD = 'A10-D10 F10-H10 A8-C8 E8-F8 H8-I8 A6-B6 D6 F6 H6 J6'.split(' ');

/**
 * A server in use. Ann has a game at each stage, most of them against Bob, and all open to
 * watchers. Cat has nothing to do with them. Notices go to `receiver`, or with none, nowhere.
 */
export async function aScene(database, receiver?) {
  const api = anApi(database, { settings: { ...LOOPBACK, limitsOff: false }, random: seeded(0) });
  const [ann, bob, cat] = [
    await api.signUp('Ann'),
    await api.signUp('Bob'),
    await api.signUp('Cat'),
  ];
  await made(bob.patch('/me', { listed: true, goose: { plumage: 'grey', accessory: 'cap' } }));
  await made(cat.patch('/me', { bot: true }));
  await made(cat.put('/me/accepts', { kinds: ['lawns'], minSecondsPerTurn: 3600 }));
  const hosting = await hostingBy(api, ann);
  const hook = `${receiver?.url ?? 'http://127.0.0.1:9/hook'}/a-path-that-only-its-owner-knows`;
  const browser = aBrowser(`${hook}/push`);
  const receivers = [
    await made(ann.post('/me/receivers', { url: `${hook}/signed` })),
    await made(ann.post('/me/receivers', { subscription: browser.subscription })),
  ];
  for (const type of ['discord', 'slack', 'ntfy']) {
    await made(bob.post('/me/receivers', { url: `${hook}/${type}`, type }));
  }

  const games = await gamesOf(ann, bob);
  const leagues = await leaguesOf(ann, bob);
  await made(ann.put(`/leagues/${leagues.running.id}/receiver`, { url: `${hook}/team` }));
  api.services.settings.loopbackReceivers = receiver !== undefined;
  await leaveStrayLink(ann, bob);
  await api.work();
  api.wait(10 * MINUTE);

  const spare = await made(ann.post('/me/tokens', { name: 'Spare' }));
  const revoked = await made(ann.post('/me/tokens'));
  await made(ann.delete(`/me/tokens/${revoked.id}`));
  const scoped = {};
  for (const scope of SCOPES)
    scoped[scope] = await made(ann.post('/me/tokens', { scopes: [scope] }));
  const signIn = {
    link: (await made(ann.post('/me/sign-in-link'))).url,
    code: (await made(ann.post('/me/sign-in-code'))).code,
  };
  const passkey = await passkeyOf(ann);
  return {
    api,
    ann,
    bob,
    cat,
    passkey,
    hosting,
    games,
    leagues,
    hook,
    browser,
    receivers,
    spare,
    revoked,
    scoped,
    signIn,
  };
}

/** Ann and Hal are hosts. Hal has a game of his own, and has reported and suspended Sue. */
async function hostingBy(api, ann) {
  const [hal, sue] = [await api.signUp('Hal'), await api.signUp('Sue')];
  const context = newContext(api.services);
  for (const { id } of [ann, hal]) await addHost(context, id);
  await made(hal.post(`/players/${sue.id}/reports`));
  await made(hal.put(`/host/players/${sue.id}/suspension`, { reason: 'Rude name.' }));
  const [report] = (await made(hal.get('/host/reports'))).reports;
  const game = await made(hal.post('/games', { opponents: [{ type: 'bot', level: 'easy' }] }));
  return { hal, sue, report, game, link: await newHostLink(context) };
}

/** Gives the player a passkey. With its id come the bodies that would use it and add another. */
async function passkeyOf(player) {
  const { origin } = await made(player.get('/me/passkeys'));
  const key = anAuthenticator(origin);
  const options = () => made(player.post('/me/passkey-options'));
  const { id } = await made(player.post('/me/passkeys', key.create(await options())));
  return {
    id,
    signingIn: key.get(await made(player.post('/sign-in/passkey-options'))),
    another: anAuthenticator(origin).create(await options()),
  };
}

/** The body of a request that must succeed. */
export async function made(request) {
  const { status, body } = await request;
  if (status >= 400) throw new Error(`${status} ${body.code}: ${body.detail}`);
  return body;
}

async function gamesOf(ann, bob) {
  async function start(settings, bobsYard?) {
    const opponents = [{ type: 'player', id: bob.id }];
    const options = { first: 0, hints: true };
    const { id } = await made(ann.post('/games', { opponents, options, ...settings }));
    if (bobsYard) {
      await made(bob.post(`/games/${id}/join`));
      await made(bob.put(`/games/${id}/lawns`, { lawns: bobsYard }));
    }
    return made(ann.put(`/games/${id}/watch-link`));
  }
  const place = ({ id }) => made(ann.put(`/games/${id}/lawns`, { lawns: YARD }));

  const games = {
    invited: await start({ opponents: [{ type: 'invite' }, { type: 'invite' }], ...SNAKES }),
    open: await start({ opponents: [{ type: 'anyone' }] }),
    challenge: await start({}),
    solo: await start({ opponents: [{ type: 'bot', level: 'easy' }] }),
    placing: await start({}, HIDDEN_YARD),
    running: await start({}, HIDDEN_YARD),
    overdue: await start({ options: { first: 1 }, clock: { secondsPerTurn: 300 } }, HIDDEN_YARD),
    finished: await start({ options: { first: 0 }, rated: true }, YARD),
  };
  const challenged = await made(
    bob.post('/games', { opponents: [{ type: 'player', id: ann.id }] }),
  );
  games.challenged = await made(bob.put(`/games/${challenged.id}/watch-link`));
  for (const name of ['solo', 'running', 'overdue', 'finished']) await place(games[name]);
  await made(bob.put(`/games/${games.running.id}/plan`, { cells: ['J9', 'I9'] }));
  await made(bob.post(`/games/${games.running.id}/chat`, { text: 'Mind my lawn.' }));
  await made(ann.post(`/games/${games.finished.id}/shots`, { cell: 'A1' }));
  await made(bob.post(`/games/${games.finished.id}/resign`));
  return games;
}

/** Ann organises a knockout at each stage, and plays in it with Bob. */
async function leaguesOf(ann, bob) {
  async function open() {
    const league = await made(ann.post('/leagues', { name: 'The cup', format: 'knockout' }));
    await made(bob.post(`/leagues/${league.id}/join`, { invite: league.invite }));
    return league;
  }
  const started = async () => made(ann.post(`/leagues/${(await open()).id}/start`));
  const leagues = { open: await open(), running: await started(), finished: await started() };
  await made(bob.post(`/games/${leagues.finished.games[0].id}/resign`));
  return leagues;
}

const SNAKES = { kind: 'snakes', options: {} };

/** Ann gives back her seat in a game that is then cancelled, so her list has a link to clear. */
async function leaveStrayLink(ann, bob) {
  const opponents = [{ type: 'anyone' }, { type: 'anyone' }];
  const { id } = await made(bob.post('/games', { ...SNAKES, opponents }));
  await made(ann.post(`/games/${id}/join`));
  await made(ann.post(`/games/${id}/resign`));
  await made(bob.post(`/games/${id}/resign`));
}
