// Each of these makes one request about a game, having first worked out what must come of it.
import { deepStrictEqual, rejects } from 'node:assert';
import type { Game, Move } from '../../../shared/api/client/index.ts';
import type { Opponent } from '../../../shared/api/routes/games.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import { pick } from '../../../shared/engine/core/random.ts';
import { loadRules } from '../../../shared/games/kinds.ts';
import { chooseMove } from '../play.ts';
import { ExpectedGame, type Player, type Seat } from './expected-game.ts';
import type { Model } from './model.ts';

const DEFAULT_CLOCK = { secondsPerTurn: 3 * 24 * 60 * 60, onTimeout: 'claim' } as const;

/** Standing orders, which no game lists among its moves. A kind gets those that its schema accepts. */
const ORDERS: Move[] = [
  { type: 'place', random: true },
  { type: 'plan', cells: ['A1', 'C3', 'E5'], finish: true },
  { type: 'throw-for-me', on: true },
  { type: 'defend-for-me', on: true },
];

export interface SetUp {
  kind: string;
  options?: unknown;
  opponents: Opponent[];
  clock?: Game['clock'];
  rated?: boolean;
}

export async function create(model: Model, host: Player, setUp: SetUp) {
  const rules = await loadRules(setUp.kind);
  const seats = [{ type: 'me' } as const, ...setUp.opponents].map((opponent): Seat => {
    if (opponent.type === 'me') return { type: 'person', player: host };
    if (opponent.type !== 'player') return { type: opponent.type };
    return { type: 'challenge', player: model.everyone.find(({ id }) => id === opponent.id) };
  });
  const request = host.client.createGame(setUp);
  const shown = await model.expect('create', request, whyNoChallenge(host, seats));
  if (!shown) return;

  const isAlone = seats.every(({ type }) => type === 'person' || type === 'bot');
  const { clock = isAlone ? null : DEFAULT_CLOCK } = setUp;
  const game = new ExpectedGame(shown.id, rules, seats, clock, model.now);
  game.invite = shown.invite;
  game.rated = setUp.rated ?? false;
  await add(model, game, shown, host);
  for (const { type } of setUp.opponents) model.count(`opponent: ${type}`);
  model.count(`seats: ${seats.length}`);
  return game;
}

async function add(model: Model, game: ExpectedGame, shown: Game, host: Player) {
  model.games.push(game);
  model.trace.push(`  made ${game.id}: ${game.seats.map(({ type }) => type).join(', ')}`);
  deepStrictEqual(shown.clock, game.clock);
  await model.see(game, shown, host);
}

function whyNoChallenge(host: Player, seats: Seat[]) {
  const challenged = seats.flatMap(({ player }) => (player && player !== host ? [player] : []));
  const isAnyoneTwice = new Set(challenged).size < challenged.length;
  if (isAnyoneTwice || challenged.some(({ deleted }) => deleted)) return 'bad-opponents';
  return challenged.some(({ blocked }) => blocked.has(host)) && 'blocked';
}

export async function join(model: Model, game: ExpectedGame, player: Player, invite?: string) {
  const isSeated = game.seatsOf(player).length > 0;
  const seat = game.seatFor(player, invite !== undefined);
  const isAsked = game.people.includes(player) || invite !== undefined;
  const wasOpen = game.where(({ type, openTo }) => (openTo ?? type) === 'anyone').length > 0;
  const refusal = () => {
    if (!isAsked && !wasOpen) return 'no-such-game';
    if (game.status === 'cancelled') return 'game-over';
    if (seat === undefined) return 'seat-taken';
    return !isAsked && game.players.some(({ blocked }) => blocked.has(player)) && 'blocked';
  };
  const request = player.client.join(invite ?? game.id);
  const shown = await model.expect('join', request, !isSeated && refusal());
  if (!shown) return;
  if (!isSeated && seat !== undefined) game.join(seat, player, model.now);
  await model.see(game, shown, player);
}

function whyOut(game: ExpectedGame, seat: number) {
  if (game.isOver) return 'game-over';
  return at(game.seats, seat).left && 'left-game';
}

/** The seat must be a person's and, in a running game, awaited or out. */
export async function move(model: Model, game: ExpectedGame, seat: number, mayOrder = true) {
  const { id, rules } = game;
  const player = holderOf(game, seat);
  const isRunning = game.status === 'active' && !whyOut(game, seat);
  const shown = isRunning ? await player.client.getGame(id, { seat }) : undefined;
  const orders = ORDERS.filter((order) => rules.schemas.move.safeParse(order).success);
  // The first of a kind's orders may be for the start alone, but the last can always be given.
  const order = isRunning ? orders.at(-1) : orders[0];
  const usual = shown
    ? chooseMove(rules, shown, seat, model.random)
    : model.lastMoves.get(rules.kind);
  const chosen = order && (!usual || (mayOrder && model.oneIn(isRunning ? 8 : 2))) ? order : usual;
  if (!chosen) return;

  const isOrder = orders.some(({ type }) => type === chosen.type);
  if (!isOrder) model.lastMoves.set(rules.kind, chosen);
  const isEarly = game.status === 'waiting';
  const refusal = whyOut(game, seat) || (isEarly && !isOrder && 'not-started');
  const request = player.client.move(id, chosen, { seat });
  const reply = await model.expect(isEarly ? 'move early' : 'move', request, refusal);
  if (!reply) return;
  game.play(model.now);
  await model.see(game, reply.game, player);
}

/** Random moves by whoever is awaited, until the game ends or `most` are made. */
export async function playOn(model: Model, game: ExpectedGame, most: number) {
  for (let made = 0; made < most && game.status === 'active'; made++) {
    if (game.awaitsWorker) await model.work();
    else await move(model, game, pick(game.awaited, model.random), made === 0);
  }
}

/** The one route that also cancels, declines and gives a seat back, depending on the game's status. */
export async function resign(model: Model, game: ExpectedGame, seat: number) {
  const player = holderOf(game, seat);
  const isSeated = at(game.seats, seat).type === 'person';
  const request = player.client.resign(game.id, isSeated ? { seat } : {});
  const what = game.status === 'waiting' ? 'resign early' : 'resign';
  await giveUp(model, game, seat, await model.expect(what, request, whyOut(game, seat)));
}

/** Pressed in a tab that may be stale, so whatever has happened since, it must lose no game. */
export async function backOut(
  model: Model,
  game: ExpectedGame,
  seat: number,
  how: 'cancel' | 'decline',
) {
  const { client } = holderOf(game, seat);
  const refusal = game.isOver ? 'game-over' : game.status === 'active' && 'game-started';
  await giveUp(model, game, seat, await model.expect(how, client[how](game.id), refusal));
}

async function giveUp(model: Model, game: ExpectedGame, seat: number, shown?: Game) {
  if (!shown) return;
  const player = holderOf(game, seat);
  game.giveUp(seat, model.now);
  if (!game.people.includes(player)) model.count('seat given back');
  await model.see(game, shown, player);
  // All who stay may be out of time, with nobody left to claim.
  game.passTime(model.now);
  if (game.awaitsWorker) await model.work();
}

export async function claim(model: Model, game: ExpectedGame, seat: number) {
  const player = holderOf(game, seat);
  const refusal = whyOut(game, seat) || (!game.canClaim(seat, model.now) && 'not-overdue');
  const params = { id: game.id };
  const request = player.client.request('POST /games/{id}/claim', { params, query: { seat } });
  const shown = await model.expect('claim', request, refusal);
  if (!shown) return;
  game.timeOut(model.now);
  await model.see(game, shown, player);
}

export async function chat(model: Model, game: ExpectedGame, player: Player) {
  const text = model.newText('Honk');
  const params = { id: game.id };
  const request = player.client.request('POST /games/{id}/chat', { params, body: { text } });
  const refusal = game.seatsOf(player).length === 0 && 'no-such-game';
  if (!(await model.expect('chat', request, refusal))) return;
  game.chat.push({ player, text });
  model.notices.noteChat(game, player, model.now);
}

export async function readChat(model: Model, game: ExpectedGame, player: Player) {
  // A deleted player's lines may stay until the worker has run.
  if (model.everyone.some((other) => other.deleted && hasStaleNames(other))) await model.work();
  const params = { id: game.id };
  const request = player.client.request('GET /games/{id}/chat', { params });
  const { lines = [] } = (await model.expect('read chat', request)) ?? {};
  deepStrictEqual(
    lines.map(({ text }) => text),
    game.chatFor(player),
  );
  const body = { number: lines.at(-1)?.number ?? 0 };
  await player.client.request('PUT /games/{id}/chat/read', { params, body });
  model.notices.noteChatRead(game, player);
}

/** The first to ask challenges the others, and each later one joins that same game. */
export async function rematch(model: Model, old: ExpectedGame, player: Player) {
  if (old.rematch?.awaitsWorker) await model.work();
  const ask = () => player.client.request('POST /games/{id}/rematch', { params: { id: old.id } });
  const offered = old.rematch?.status === 'cancelled' ? undefined : old.rematch;
  if (offered) {
    const shown = await model.expect('accept rematch', ask());
    deepStrictEqual(shown?.id, offered.id, 'A second rematch was made.');
    const seat = offered.challengeTo(player);
    if (seat !== undefined) offered.join(seat, player, model.now);
    if (shown) await model.see(offered, shown, player);
    return;
  }

  const own = old.seatsOf(player);
  const from = own.find((seat) => !at(old.seats, seat).left) ?? at(own, 0);
  const seats = [...old.seats.slice(from), ...old.seats.slice(0, from)].map(
    ({ type, player: holder }): Seat => {
      if (!holder) return { type };
      return { type: holder === player ? 'person' : 'challenge', player: holder };
    },
  );
  const refusal = old.isOver ? whyNoChallenge(player, seats) : 'game-not-over';
  const request = ask();
  const shown = await model.expect('rematch', request, refusal);
  if (old.isOver && old.people.some((other) => other.deleted && !hasStaleNames(other))) {
    await rejects(request, /deleted their account/, `The refusal to replay ${old.id} is vague.`);
  }
  if (!shown) return;
  old.rematch = new ExpectedGame(shown.id, old.rules, seats, old.clock, model.now);
  old.rematch.invite = shown.invite;
  old.rematch.rated = old.rated;
  model.notices.update(old, model.now, player);
  await add(model, old.rematch, shown, player);
}

/** The worker may not yet have taken their new name, or their deletion, to every game. */
const hasStaleNames = ({ staleNames }: Player) => staleNames.length > 0;

export function holderOf(game: ExpectedGame, seat: number): Player {
  const { player } = at(game.seats, seat);
  if (!player) throw new Error(`Nobody has seat ${seat} of ${game.id}.`);
  return player;
}
