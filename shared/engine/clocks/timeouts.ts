import { message } from '../../messages/message.ts';
import {
  seatsOf,
  seatsWhere,
  waitingFor,
  withSeats,
  type Game,
  type MoveContext,
  type SeatData,
} from '../core/game.ts';
import { leave } from '../core/leaving.ts';
import { at } from '../core/lists.ts';
import { outOfGame } from '../core/play.ts';
import { isOver } from '../core/position.ts';
import { notNow, type Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/rules.ts';
import { cancel } from '../core/steps.ts';
import { turnMs, withFreshClock } from './deadlines.ts';
import { DAY } from './time.ts';

const FURTHEST_DEADLINE = 60 * DAY;

export const overdueSeats = (game: Game, now: number) =>
  seatsWhere(game, ({ deadline }) => deadline !== null && deadline <= now);

/** When the game times out by itself: under `forfeit`, or once nobody is left who could claim. */
export function timeoutTime(game: Game): number | null {
  const deadlines = game.seats.flatMap(({ deadline }) => deadline ?? []);
  if (deadlines.length === 0) return null;
  if (game.clock?.onTimeout === 'forfeit') return Math.min(...deadlines);
  return deadlines.length === stillPlaying(game) ? Math.max(...deadlines) : null;
}

export function enforceDeadlines(game: Game, moveContext: MoveContext): Game {
  const time = timeoutTime(game);
  return time !== null && time <= moveContext.now ? timeOut(game, moveContext) : game;
}

export function claim(game: Game, seat: Seat, moveContext: MoveContext): Game | Refusal {
  const refusal = outOfGame(game, seat);
  if (refusal) return refusal;
  const overdue = overdueSeats(game, moveContext.now);
  if (overdue.length > 0 && !overdue.includes(seat)) return timeOut(game, moveContext);
  return overdue.includes(seat)
    ? notNow('not-overdue', message('problems.clock.ownTimeUp'))
    : notNow('not-overdue', message('problems.clock.nobodyOverdue'));
}

/** Whether one of these seats, all of one player, has time left while another seat has none. */
export function mayClaim(game: Game, seats: Seat[], now: number): boolean {
  const overdue = overdueSeats(game, now);
  const isPlaying = seats.some((seat) => !game.left.includes(seat));
  return isPlaying && overdue.length > 0 && !overdue.some((seat) => seats.includes(seat));
}

/** The seat's deadline, unless the others have been told that it has passed. */
export const unreportedDeadline = ({ deadline, reportedDeadline }: SeatData) =>
  deadline === reportedDeadline ? null : deadline;

/** Gives one more turn's time to each other player whose clock runs. */
export function extend(game: Game, giver: Seat, { now }: MoveContext): Game | Refusal {
  const refusal = outOfGame(game, giver);
  if (refusal) return refusal;
  const { clock } = game;
  const { holder } = at(game.seats, giver);
  const own = holder.type === 'person' ? seatsOf(game, holder.id) : [giver];
  const running = seatsWhere(
    game,
    ({ deadline }, seat) => deadline !== null && !own.includes(seat),
  );
  if (!clock || running.length === 0) {
    return notNow('no-clock', message('problems.clock.noneRunning'));
  }
  return withSeats(game, (data, seat) => {
    if (data.deadline === null || !running.includes(seat)) return data;
    // A clock that has run out starts a whole new turn.
    if (data.deadline <= now) return withFreshClock(data, clock, now);
    const later = Math.min(data.deadline + turnMs(clock), now + FURTHEST_DEADLINE);
    return { ...data, deadline: Math.max(later, data.deadline), reminded: undefined };
  });
}

function timeOut(game: Game, moveContext: MoveContext): Game {
  const overdue = overdueSeats(game, moveContext.now);
  const cancelled = () => cancel(game, 'timeout', moveContext.now);
  const nobodyCame = waitingFor(game).length === stillPlaying(game) && nobodyMoved(game);
  if (nobodyCame || overdue.length === stillPlaying(game)) return cancelled();
  const rest = leave(game, overdue, 'timeout', moveContext);
  // Waiting out the first mover's clock is no way to win.
  return isOver(rest) && nobodyMoved(rest) ? cancelled() : rest;
}

const nobodyMoved = ({ log }: Game) => log.every((step) => step.seat === undefined);

const stillPlaying = ({ seats, left }: Game) => seats.length - left.length;
