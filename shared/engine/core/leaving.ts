import { message } from '../../messages/message.ts';
import type { DeclineReason } from './decline-reasons.ts';
import { creatorOf, seatsWhere, withSeat, type Game, type MoveContext } from './game.ts';
import { at } from './lists.ts';
import { advance, gameOver, outOfGame } from './play.ts';
import { isOver } from './position.ts';
import { illegal, notNow, type Refusal } from './refusal.ts';
import type { Seat } from './rules.ts';
import { vacate } from './seating.ts';
import { cancel, endGame, takeLifeStep } from './steps.ts';

/**
 * Gives up a game. Before its start, the creator cancels it and a guest frees their seat. The reason
 * is `removed` if it was not the player's choice.
 */
export function resign(
  game: Game,
  seat: Seat,
  moveContext: MoveContext,
  reason: 'resigned' | 'removed' = 'resigned',
): Game | Refusal {
  const refusal = outOfGame(game, seat);
  if (refusal) return refusal;
  if (game.status === 'active') return leave(game, [seat], reason, moveContext);
  const isChallenged = at(game.seats, seat).holder.type === 'challenge';
  return withdraw(game, seat, isChallenged ? 'declined' : 'cancelled', moveContext);
}

/** Takes back creating or joining a game. Unlike resigning, it can never lose one. */
export function cancelBeforeStart(
  game: Game,
  seat: Seat,
  moveContext: MoveContext,
): Game | Refusal {
  const refusal = notWaiting(game);
  if (refusal) return refusal;
  if (at(game.seats, seat).holder.type === 'challenge') {
    return illegal('not-seated', message('problems.game.onlyDecline'));
  }
  return withdraw(game, seat, 'cancelled', moveContext);
}

/** Turns down another player's game. Unlike resigning, it can never lose one. */
export function decline(
  game: Game,
  seat: Seat,
  moveContext: MoveContext,
  declineReason?: DeclineReason,
): Game | Refusal {
  const refusal = notWaiting(game);
  if (refusal) return refusal;
  const { holder } = at(game.seats, seat);
  if ('id' in holder && holder.id === creatorOf(game)?.id) {
    return illegal('own-game', message('problems.game.onlyCancel'));
  }
  const declined = withdraw(game, seat, 'declined', moveContext);
  return declineReason && isOver(declined) ? { ...declined, declineReason } : declined;
}

function notWaiting(game: Game): Refusal | null {
  if (game.status === 'waiting') return null;
  if (isOver(game)) return gameOver();
  return notNow('game-started', message('problems.game.begun'));
}

/** An invited or open seat becomes free again. Leaving any other seat cancels the game. */
function withdraw(game: Game, seat: Seat, reason: string, moveContext: MoveContext): Game {
  const { holder } = at(game.seats, seat);
  if (holder.type === 'person' && holder.came) return vacate(game, seat, holder.came, moveContext);
  return cancel(game, reason, moveContext.now);
}

/** Takes seats out of an active game. The rest play on if there are two, and a person among them. */
export function leave(start: Game, seats: Seat[], reason: string, moveContext: MoveContext): Game {
  const staying = seatsWhere(start, (_, seat) => ![...start.left, ...seats].includes(seat));
  const playsOn =
    staying.length >= 2 && staying.some((seat) => at(start.seats, seat).holder.type === 'person');

  let game = start;
  for (const seat of seats) {
    const { rules, state } = game;
    const unordered = withSeat(game, seat, { orders: null });
    game = takeLifeStep(unordered, { type: 'left', seat, reason }, moveContext, (random) =>
      playsOn ? rules.leave?.(state, seat, random) : [],
    );
    if (isOver(game)) return game;
  }
  if (playsOn) return advance(game, moveContext);
  return endGame(game, 'finished', { winners: staying, reason }, moveContext.now);
}
