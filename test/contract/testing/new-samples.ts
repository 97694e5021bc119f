import { newContext } from '../../../functions/context.ts';
import { voidGame } from '../../../functions/games/void.ts';
import { seeded } from '../../../shared/engine/core/random.ts';
import { loadRules } from '../../../shared/games/kinds.ts';
import { anApi } from '../../support/api.ts';
import { aGameOf, playMoves } from './games.ts';
import { aScene, made } from './scene.ts';

const OWN_PAGES = [
  '/me',
  '/me/tokens',
  '/me/passkeys',
  '/me/receivers',
  '/me/opponents',
  '/me/bests',
];

async function readsBy(player, paths) {
  const reads = [];
  for (const path of paths) {
    // Which moves are legal is for the rules of the day to say.
    const { moves, ...body } = await made(player.get(path));
    reads.push({ token: player.token, path, body });
  }
  return reads;
}

/** An item of every type that is not about one kind of game. */
export async function sampleServer(database) {
  const { api, ann, bob, cat, games, leagues, signIn, revoked, receivers, hosting } =
    await aScene(database);
  const voided = await api.joinedGame({ ann, bob, rated: true });
  await made(ann.post(`${voided.path}/resign`));
  await voidGame(newContext(api.services), voided.id, 'host');
  await made(ann.put('/host/sign-up', { code: 'geese eat grass' }));
  await made(ann.post(`/host/players/${hosting.sue.id}/sign-in-link`));
  await made(ann.get('/push-key'));
  await made(ann.get(`/games/${games.running.id}/visit?here=true`));
  await made(bob.put(`/me/blocks/${cat.id}`));
  await made(bob.put('/me/holiday', { days: 3 }));
  await made(ann.patch(`/me/receivers/${receivers[0].id}`, { notices: ['turn'] }));
  const shot = { path: `/games/${games.running.id}/shots`, key: 'first-shot', cell: 'A10' };
  await made(ann.post(shot.path, { cell: shot.cell }, { 'idempotency-key': shot.key }));

  const clock = { secondsPerTurn: 86_400, secondsPerGame: 604_800, holidays: false };
  const timed = await api.runningGame({ ann, bob, clock });

  const paths = [
    timed.path,
    ...OWN_PAGES,
    ...Object.values(games).map(({ id }) => `/games/${id}`),
    ...Object.values(leagues).map(({ id }) => `/leagues/${id}`),
    '/leagues',
    `/leagues/${leagues.running.id}/receiver`,
    `/games/${games.running.id}/chat`,
    `/games/${games.finished.id}/review`,
    `/games/${games.finished.id}/ratings`,
    voided.path,
    '/me/host-acts',
    '/host/players',
    '/host/reports',
    '/host/log',
    '/leaderboard',
    '/lobby',
    '/games?status=ended',
    '/push-key',
    '/players',
    `/players/${bob.id}`,
    `/players/${bob.id}/card`,
  ];
  const reads = [...(await readsBy(ann, paths)), ...(await readsBy(bob, OWN_PAGES))];
  const links = { ...signIn, invite: games.invited.inviteUrl, watch: games.running.watchUrl };
  const account = { token: ann.token, revoked: revoked.token, links, shot };
  return { shown: { time: api.services.now(), account, reads } };
}

/** A game played to its end, with its record, and one in mid-play. */
export async function sampleKind(database, kind, options) {
  const api = anApi(database, { random: seeded(1) });
  const { seats, maxMoves } = await loadRules(kind);
  const finished = await aGameOf(api, kind, seats.min, options);
  const length = await playMoves(finished, maxMoves * 2, seeded(2));
  const running = await aGameOf(api, kind, undefined, options);
  await playMoves(running, Math.ceil(length / 3), seeded(3));
  await api.work();

  const reads = [];
  for (const { id, players } of [finished, running]) {
    for (const player of players) reads.push(...(await readsBy(player, [`/games/${id}`])));
  }
  reads.push(...(await readsBy(running.players[0], [`/games/${running.id}/events`])));
  reads.push(...(await readsBy(finished.players[0], ['/games', '/me/bests'])));

  const [ended, inPlay] = [finished, running].map(({ id, players }) => ({
    id,
    tokens: players.map(({ token }) => token),
  }));
  return {
    shown: { time: api.services.now(), finished: ended, running: inPlay, reads },
    record: await made(finished.players[0].get(`/games/${finished.id}/record`)),
  };
}
