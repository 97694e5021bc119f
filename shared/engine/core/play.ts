import { message } from '../../messages/message.ts';
import { mayMoveEarly, waitingFor, withSeat, type Game, type MoveContext } from './game.ts';
import { at } from './lists.ts';
import { isOver, stateFor } from './position.ts';
import { noting } from './random.ts';
import { accepted, notNow, Refusal } from './refusal.ts';
import type { Seat, Typed } from './rules.ts';
import { takeStep, withDraws } from './steps.ts';
import { knowledgeOf } from './visibility.ts';

export const gameOver = () => notNow('game-over', message('problems.game.over'));

export const notStarted = () => notNow('not-started', message('problems.game.notStarted'));

/** Why this seat can do nothing more in the game, if so. */
export function outOfGame(game: Game, seat: Seat): Refusal | null {
  if (isOver(game)) return gameOver();
  return game.left.includes(seat) ? notNow('left-game', message('problems.game.left')) : null;
}

/** A player's move or order, and then whatever standing orders and computers do in answer. */
export function play(
  game: Game,
  seat: Seat,
  move: Typed,
  moveContext: MoveContext,
): Game | Refusal {
  const next = outOfGame(game, seat) ?? submit(game, seat, move, moveContext);
  return next instanceof Refusal ? next : advance(next, moveContext);
}

/** Lets standing orders and computers move, until the game waits for people alone. */
export function advance(start: Game, moveContext: MoveContext): Game {
  let game = start;
  for (;;) {
    game = catchUp(game, moveContext.now);
    const before = game.log.length;
    for (const seat of waitingFor(game)) {
      game = followOrders(game, seat, moveContext);
      if (game.log.length === before) game = askBot(game, seat, moveContext);
      if (game.log.length > before) break;
    }
    if (game.log.length === before) return game;
  }
}

/** Makes the early moves whose turn has come. */
function catchUp(start: Game, now: number): Game {
  let game = start;
  for (;;) {
    const { rules, state } = game;
    const due = game.early.find(({ seat = 0 }) => rules.waitingFor(state).includes(seat));
    if (!due) return game;
    const { early, ...step } = due;
    game = takeStep(game, { ...step, caughtUp: true }, now);
  }
}

const isEarly = (game: Game, seat: Seat) =>
  game.early.some((step) => step.seat === seat) ||
  (mayMoveEarly(game, seat) && !game.rules.waitingFor(game.state).includes(seat));

/** One move and nothing after it. */
export function makeMove(
  game: Game,
  seat: Seat,
  move: Typed,
  moveContext: MoveContext,
): Game | Refusal {
  const chance = noting(moveContext.random);
  const events = game.rules.decide(stateFor(game, seat), seat, move, chance);
  if (events instanceof Refusal) return events;
  const step = withDraws({ seat, events }, chance.draws);
  return takeStep(game, isEarly(game, seat) ? { ...step, early: true } : step, moveContext.now);
}

function submit(game: Game, seat: Seat, move: Typed, moveContext: MoveContext): Game | Refusal {
  const standing = at(game.seats, seat).orders;
  const orders =
    game.rules.orders?.give(stateFor(game, seat), seat, move, standing, moveContext.random) ?? null;
  if (orders instanceof Refusal) return orders;
  if (orders !== null) return withSeat(game, seat, { orders });
  return game.status === 'waiting' ? notStarted() : makeMove(game, seat, move, moveContext);
}

function followOrders(game: Game, seat: Seat, moveContext: MoveContext): Game {
  const standing =
    at(game.seats, seat).orders ?? game.rules.orders?.byDefault?.(game.state) ?? null;
  if (standing === null || !game.rules.orders) return game;
  const { move, orders } = game.rules.orders.follow(
    knowledgeOf(game, seat),
    standing,
    moveContext.random,
  );
  const next = orders === standing ? game : withSeat(game, seat, { orders });
  return move ? accepted(makeMove(next, seat, move, moveContext)) : next;
}

function askBot(game: Game, seat: Seat, moveContext: MoveContext): Game {
  const { holder } = at(game.seats, seat);
  if (holder.type !== 'bot' || game.status !== 'active' || moveContext.outOfTime?.()) return game;
  const bot = game.rules.bots?.[holder.level];
  if (!bot) throw new Error(`${game.kind} has no computer of the level ${holder.level}.`);
  const move = bot.move(knowledgeOf(game, seat), moveContext.random);
  const next = accepted(submit(game, seat, move, moveContext));
  const gaveAnOrder = next.log.length === game.log.length;
  return gaveAnOrder ? followOrders(next, seat, moveContext) : next;
}
