import type { Opponent } from '../../../shared/api/routes/games.ts';
import { DAY } from '../../../shared/engine/clocks/time.ts';
import { at, range } from '../../../shared/engine/core/lists.ts';
import { pick, shuffled } from '../../../shared/engine/core/random.ts';
import type { Rules } from '../../../shared/engine/core/rules.ts';
import { kinds, loadRules } from '../../../shared/games/kinds.ts';
import { stateTerms } from './bots.ts';
import { checkGameLists, checkOpponents } from './checks.ts';
import type { ExpectedGame, Player, Seat } from './expected-game.ts';
import * as inGame from './game-actions.ts';
import type { Model } from './model.ts';
import { block, changeLooks, deleteAccount, rename, signUp, unblock } from './player-actions.ts';

/** One thing that could be done now, with words for the trace. */
type Choice = [description: string, run: () => Promise<unknown>];

interface Action {
  /** How often it is picked, relative to the others. */
  weight: number;
  choices(model: Model): Choice[];
}

const CLOCKS = [
  null,
  { secondsPerTurn: 60, onTimeout: 'claim' },
  { secondsPerTurn: 120, onTimeout: 'claim' },
  { secondsPerTurn: 60, onTimeout: 'forfeit' },
  { secondsPerTurn: 120, onTimeout: 'forfeit' },
] as const;

/** Often short of a deadline, sometimes just on it, and rarely past every limit. */
const WAITS = [...[30, 50, 60, 60, 60, 120, 150].map((seconds) => seconds * 1000), 4 * DAY];
const LONG_WAITS = [31 * DAY, 91 * DAY];

type SeatTest = (game: ExpectedGame, seat: Seat, index: number, model: Model) => unknown;

/** An action for any seat that fits, among those held by, or kept for, a player who can sign in. */
const bySeat = (
  weight: number,
  fits: SeatTest,
  run: (model: Model, game: ExpectedGame, seat: number) => Promise<unknown>,
): Action => ({
  weight,
  choices: (model) =>
    model.games.flatMap((game) =>
      game.seats.flatMap((seat, index): Choice[] =>
        seat.player?.deleted === false && fits(game, seat, index, model)
          ? [
              [
                `${seat.player.name}, seat ${index} of ${label(game)}`,
                () => run(model, game, index),
              ],
            ]
          : [],
      ),
    ),
});

const byPlayer = (
  weight: number,
  run: (model: Model, player: Player) => Promise<unknown>,
): Action => ({
  weight,
  choices: (model) => model.players.map((player) => [player.name, () => run(model, player)]),
});

const byPair = (
  weight: number,
  others: (model: Model, player: Player) => Player[],
  run: typeof block,
): Action => ({
  weight,
  choices: (model) =>
    model.players.flatMap((player) =>
      others(model, player)
        .filter((other) => other !== player)
        .map((other): Choice => [`${player.name}, ${other.name}`, () => run(model, player, other)]),
    ),
});

const joining = (
  weight: number,
  fits: (game: ExpectedGame, player: Player) => boolean,
): Action => ({
  weight,
  choices: (model) =>
    model.games.flatMap((game) =>
      model.players
        .filter((player) => fits(game, player))
        .map((player): Choice => {
          const invite = () => (model.oneIn(5) ? undefined : game.invite);
          return [
            `${player.name}, ${label(game)}`,
            () => inGame.join(model, game, player, invite()),
          ];
        }),
    ),
});

const waiting = (weight: number, waits: number[]): Action => ({
  weight,
  choices: (model) =>
    waits
      .filter((ms) => ms <= model.server.longestWait)
      .map((ms) => [`${ms / 1000} s`, () => wait(model, ms)]),
});

const label = ({ status, rules, id }: ExpectedGame) => `${status} ${rules.kind} ${id}`;
const isSeated: SeatTest = (_, { type }) => type === 'person';
const seatedWhen =
  (status: string): SeatTest =>
  (game, { type }) =>
    type === 'person' && game.status === status;

const cancel: typeof inGame.resign = (...args) => inGame.backOut(...args, 'cancel');
const decline: typeof inGame.resign = (...args) => inGame.backOut(...args, 'decline');
const rematch: typeof inGame.resign = (model, game, seat) =>
  inGame.rematch(model, game, inGame.holderOf(game, seat));

/** All that can happen. Those that are "at any time" are mostly refused, as from a stale tab. */
const ACTIONS: Record<string, Action> = {
  create: byPlayer(14, createAnyGame),
  join: joining(
    26,
    (game, player) =>
      !game.isOver && game.seatsOf(player).length === 0 && game.seatFor(player, true) !== undefined,
  ),
  'join at any time': joining(2, () => true),
  'move early': bySeat(8, seatedWhen('waiting'), inGame.move),
  play: bySeat(
    14,
    (game, _, seat) => game.status === 'active' && game.awaited.includes(seat),
    (model, game) => inGame.playOn(model, game, 1 + model.random.below(4)),
  ),
  'move when out': bySeat(
    1,
    (game, { type, left }) => type === 'person' && (game.isOver || left),
    inGame.move,
  ),
  cancel: bySeat(1, (game, _, seat) => game.status === 'waiting' && seat === 0, cancel),
  'cancel too late': bySeat(2, (game, _, seat) => game.status === 'active' && seat === 0, cancel),
  'give a seat back': bySeat(2, (game, { openTo }) => game.status === 'waiting' && openTo, cancel),
  decline: bySeat(2, (game, { type }) => !game.isOver && type === 'challenge', decline),
  'decline too late': bySeat(
    2,
    (game, { type }, seat) =>
      game.status !== 'waiting' && seat > 0 && (type === 'challenge' || !game.isOver),
    decline,
  ),
  resign: bySeat(3, seatedWhen('active'), inGame.resign),
  'resign early': bySeat(2, (game) => game.status === 'waiting', inGame.resign),
  'resign at any time': bySeat(1, () => true, inGame.resign),
  claim: bySeat(6, (game, _, seat, { now }) => game.canClaim(seat, now), inGame.claim),
  'claim at any time': bySeat(1, isSeated, inGame.claim),
  chat: bySeat(
    4,
    () => true,
    (model, game, seat) => inGame.chat(model, game, inGame.holderOf(game, seat)),
  ),
  'read the chat': bySeat(
    2,
    (game, { type }) => type === 'person' && game.chat.length > 0,
    (model, game, seat) => inGame.readChat(model, game, inGame.holderOf(game, seat)),
  ),
  rematch: bySeat(3, seatedWhen('finished'), rematch),
  'accept a rematch': bySeat(
    3,
    ({ rematch }, { type, player }) =>
      type === 'person' &&
      player &&
      rematch?.status === 'waiting' &&
      !rematch.players.includes(player),
    rematch,
  ),
  'rematch at any time': bySeat(1, isSeated, rematch),
  block: byPair(2, (model) => model.everyone, block),
  'block a challenger': bySeat(
    1,
    (game, { type }) => !game.isOver && type === 'challenge',
    (model, game, seat) => block(model, inGame.holderOf(game, seat), inGame.holderOf(game, 0)),
  ),
  unblock: byPair(2, (_, player) => [...player.blocked], unblock),
  rename: byPlayer(2, rename),
  'change their looks and listing': byPlayer(2, async (model, player) => {
    await changeLooks(model, player);
    if (player.looks.bot) await stateTerms(model, player);
  }),
  'delete, and another signs up': byPlayer(2, async (model, player) => {
    await deleteAccount(model, player);
    await signUp(model);
  }),
  'read their lists': byPlayer(1, async (model, player) => {
    if (model.games.some(({ awaitsWorker }) => awaitsWorker)) await model.work();
    await checkGameLists(model, player);
    await checkOpponents(model, player);
  }),
  wait: waiting(6, WAITS),
  'wait for weeks': waiting(1, LONG_WAITS),
  work: { weight: 4, choices: (model) => [['the worker', () => model.work()]] },
};

/** Does one thing, drawn from all that can be done now. */
export async function actAtRandom(model: Model): Promise<void> {
  const names = Object.entries(ACTIONS).flatMap(([name, { weight }]) =>
    range(weight).map(() => name),
  );
  for (;;) {
    const name = pick(names, model.random);
    const choices = ACTIONS[name]?.choices(model) ?? [];
    if (choices.length === 0) continue;
    const [description, run] = pick(choices, model.random);
    model.begin(`${name}: ${description}`);
    await run();
    return;
  }
}

/** The kinds take turns, so that even a short run has them all. */
async function createAnyGame(model: Model, host: Player) {
  const { random } = model;
  const rules = await loadRules(
    at(kinds, (model.outcomes.get('create: done') ?? 0) % kinds.length),
  );
  const others = shuffled(model.players, random).filter((player) => player !== host);
  // Sometimes challenge a deleted player, but alone, so that only one refusal is possible.
  const gone = model.everyone.findLast(({ deleted }) => deleted);
  const count = 1 + random.below(Math.min(rules.seats.max, 4) - 1);
  if (gone && count === 1 && model.oneIn(10)) others.unshift(gone);
  const opponents = others.slice(0, count).map(({ id }) => pick(opponentsFor(rules, id), random));
  const clock = model.oneIn(6) ? undefined : pick(CLOCKS, random);
  const mayBeRated = count === 1 && opponents.every(({ type }) => type !== 'bot' && type !== 'me');
  const rated = mayBeRated && model.actions % 4 > 0;
  return inGame.create(model, host, { kind: rules.kind, opponents, clock, rated });
}

function opponentsFor(rules: Rules, id: string): Opponent[] {
  const [level] = Object.keys(rules.bots ?? {});
  const table = { seats: rules.seats.max, mostSeatsHeld: 2 };
  const mayShare = !rules.checkSetUp?.(rules.schemas.options.parse({}), table);
  const people: Opponent[] = [{ type: 'invite' }, { type: 'anyone' }, { type: 'player', id }];
  return [
    ...people,
    ...people,
    ...(level ? [{ type: 'bot', level } as const] : []),
    ...(mayShare ? [{ type: 'me' } as const] : []),
  ];
}

export async function wait(model: Model, ms: number) {
  // The worker would have run by now, and the next player's clock starts when it does.
  if (model.games.some(({ awaitsWorker }) => awaitsWorker)) await model.work();
  await model.server.wait(ms);
  for (const game of model.games) {
    game.passTime(model.now);
    // The model must learn whose turn follows a timeout, so a write or the worker enforces it now.
    const [player] = game.players;
    if (game.awaitsWorker && !game.isOver) {
      if (!player || model.oneIn(2)) continue;
      await model.see(game, (await player.client.continueGame(game.id)).game, player);
    } else model.notices.update(game, model.now);
  }
  if (model.games.some((game) => game.awaitsWorker && !game.isOver)) await model.work();
}
