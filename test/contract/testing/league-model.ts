import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { pick, seeded } from '../../../shared/engine/core/random.ts';
import { kinds } from '../../../shared/games/kinds.ts';
import { anApi } from '../../support/api.ts';
import { failingDatabase } from '../../support/failing-table.ts';
import { passTime, signUpHost } from '../../support/leagues.ts';
import { playMoves } from './games.ts';
import { made } from './scene.ts';

const PLAYERS = 5;
const CLOCK = { secondsPerTurn: 86_400, secondsPerGame: 2 * 86_400 };

/**
 * A group of players who act on leagues at random. For each league it notes who should be in it,
 * who should have left, and the date that was promised.
 */
export async function aLeagueModel(database, seed) {
  const random = seeded(seed);
  const failing = failingDatabase(database);
  const api = anApi(failing.database, { random: seeded(seed) });
  const host = await signUpHost(api);
  const model = { api, players: [], leagues: [], erased: [], outcomes: new Set(), read, act };
  let count = 0;
  const newName = () => `Goose ${++count}.`;

  async function signUp() {
    const name = newName();
    model.players.push({ ...(await api.signUp(name)), name });
  }
  while (model.players.length < PLAYERS) await signUp();

  function read({ path, link }) {
    return made(api.anonymous.get(path, link));
  }

  /** One request in three dies part of the way through, and is sent again. */
  async function send(player, path, body) {
    const post = () => player.post(path, body, { 'idempotency-key': `key-${count}` });
    count++;
    if (random.below(3) > 0) return post();
    await player.get('/me');
    failing.failAt(random.below(12), random.below(2) === 0);
    const first = await post();
    if (failing.restore()) model.outcomes.add('a request died');
    const reply = first.status < 500 ? first : await post();
    await passTime(api, MINUTE);
    return reply;
  }

  function adopt({ id, invite, watchUrl }, organiser, members) {
    const [path, link] = [`/leagues/${id}`, { 'lawns-link': watchUrl }];
    const league = { id, path, link, invite, organiser, members, left: new Map() };
    model.leagues.push(league);
    return league;
  }

  function noteLeaving(league, status, { id }, why) {
    if (status === 'open') league.members = league.members.filter((other) => other !== id);
    if (status === 'running' && league.members.includes(id) && !league.left.has(id)) {
      league.left.set(id, why);
    }
  }

  /** An act must succeed if the league offered it. If not, it must change nothing. */
  async function attempt(league, player, name, { path = name, body, gameId } = {}) {
    const link = { 'lawns-link': name === 'join' ? league.invite : league.link['lawns-link'] };
    const before = await made(player.get(league.path, link));
    const { may } = before.games.find(({ id }) => id === gameId) ?? before;
    const isOffered = may.includes(name);
    const reply = await (isOffered
      ? send(player, `${league.path}/${path}`, body)
      : player.post(`${league.path}/${path}`, body));
    model.outcomes.add(`${name}: ${isOffered ? 'done' : 'not offered'}`);
    if (!isOffered) return void expect(await made(player.get(league.path, link))).toEqual(before);
    // The organiser may remove players, but the one who is named may not be among them.
    if (reply.body.code === 'not-in-league' && name === 'remove') return;
    return { before, after: await made(reply) };
  }

  async function leaveAll(player, why, request) {
    for (const league of model.leagues)
      noteLeaving(league, (await read(league)).status, player, why);
    await made(request());
    await passTime(api, MINUTE);
    model.players.splice(model.players.indexOf(player), 1);
    model.outcomes.add(why);
    await signUp();
  }

  const anyone = () => pick(model.players, random);
  /** Mostly the organiser. */
  const inCharge = ({ organiser }) =>
    model.players.includes(organiser) && random.below(6) > 0 ? organiser : anyone();

  const dispute = (name) => async (league, shown) => {
    if (shown.games.length === 0) return;
    const { id: gameId, players } = pick(shown.games, random);
    const path = `games/${gameId}/${name}`;
    if (!(await attempt(league, inCharge(league), name, { path, gameId })) || name === 'void')
      return;
    league.promised = undefined;
    // Whoever was suspended after the finish leaves when they are given a new game.
    const gone = players.filter((id) => !model.players.some((player) => player.id === id));
    for (const id of gone) league.left.set(id, 'suspended');
  };

  const inGame =
    (run) =>
    async (_, { games }) => {
      const active = games.filter(({ status }) => status === 'active');
      if (active.length === 0) return;
      const { id, players } = pick(active, random);
      await run({ id, players: players.map((one) => model.players.find(({ id }) => id === one)) });
    };

  const ACTS = {
    async join(league) {
      const player = anyone();
      if (await attempt(league, player, 'join', { body: { invite: league.invite } })) {
        league.members.push(player.id);
      }
    },
    async start(league) {
      const done = await attempt(league, inCharge(league), 'start');
      if (done) league.promised = done.after.endsBy;
    },
    async withdraw(league, { status }) {
      const player = anyone();
      if (await attempt(league, player, 'withdraw'))
        noteLeaving(league, status, player, 'withdrew');
    },
    async remove(league, { status }) {
      const player = anyone();
      const path = `players/${player.id}/remove`;
      if (!(await attempt(league, inCharge(league), 'remove', { path }))) return;
      noteLeaving(league, status, player, player === league.organiser ? 'withdrew' : 'removed');
    },
    async extend(league) {
      const body = { seconds: 86_400 };
      if (await attempt(league, inCharge(league), 'extend', { body })) league.promised = undefined;
    },
    async 'next-season'(league) {
      const done = await attempt(league, inCharge(league), 'next-season');
      const stays = (id) => !league.left.has(id) && model.players.some((one) => one.id === id);
      if (!done) return;
      const ids = done.before.players.map(({ id }) => id);
      adopt(done.after, league.organiser, ids.filter(stays));
    },
    cancel: (league) => attempt(league, inCharge(league), 'cancel'),
    nudge: (league) => attempt(league, inCharge(league), 'nudge'),
    void: dispute('void'),
    replay: dispute('replay'),
    move: inGame((game) => playMoves(game, 2, random)),
    resign: inGame(({ id, players }) => made(send(pick(players, random), `/games/${id}/resign`))),
    'host voids': inGame(async ({ id }) => {
      await made(host.post(`/host/games/${id}/void`, { reason: 'A test.' }));
      model.outcomes.add('voided by the host');
    }),
    async rename() {
      const player = anyone();
      model.erased.push(player.name);
      player.name = newName();
      await made(player.patch('/me', { name: player.name }));
    },
    delete() {
      const player = anyone();
      model.erased.push(player.name);
      return leaveAll(player, 'deleted', () => player.delete('/me'));
    },
    suspend() {
      const player = anyone();
      const path = `/host/players/${player.id}/suspension`;
      return leaveAll(player, 'suspended', () => host.put(path, { reason: 'A test.' }));
    },
    wait: () => passTime(api, pick([HOUR, HOUR, DAY + HOUR], random)),
  };

  const RARE = ['withdraw', 'remove', 'cancel', 'rename', 'delete', 'suspend'];
  const times = (count, ...names) => range(count).flatMap(() => names);
  const CHOICES = {
    open: [...RARE, 'extend', ...times(12, 'join'), ...times(10, 'start')],
    running: [
      ...Object.keys(ACTS),
      ...['withdraw', 'remove', 'void', 'replay', 'wait'],
      ...times(4, 'move', 'resign'),
    ],
    over: ['void', 'withdraw', 'replay', 'replay', 'next-season', 'next-season'],
  };

  async function create() {
    const organiser = anyone();
    const turn = seed + model.leagues.length;
    const playing = random.below(4) > 0;
    const format = turn % 2 ? 'knockout' : 'round-robin';
    const body = { name: 'Ours', format, kind: kinds[turn % kinds.length], clock: CLOCK, playing };
    const answer = await made(send(organiser, '/leagues', { ...body, rated: true }));
    const league = adopt(answer, organiser, playing ? [organiser.id] : []);
    for (let count = 0; count < 6; count++) await ACTS.join(league);
  }

  /** Acts on one of the two latest leagues, and sets up another when they are over. */
  async function act() {
    const league = model.leagues.at(-1 - random.below(2));
    if (!league) return create();
    const shown = await read(league);
    if (shown.endedAt && random.below(2) === 0) return create();
    return ACTS[pick(CHOICES[shown.status] ?? CHOICES.over, random)](league, shown);
  }

  return model;
}
