import { message } from '../../messages/message.ts';
import {
  nobodyMoved,
  seatsOf,
  seatsWhere,
  waitingFor,
  withSeats,
  type Clock,
  type Game,
  type MoveContext,
  type SeatData,
} from '../core/game.ts';
import { leave } from '../core/leaving.ts';
import { at } from '../core/lists.ts';
import { gameOver, outOfGame } from '../core/play.ts';
import { isOver } from '../core/position.ts';
import { notNow, type Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/rules.ts';
import { cancel } from '../core/steps.ts';
import { turnMs, withClockStarted } from './deadlines.ts';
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
  if (time === null || time > moveContext.now) return game;
  if (game.clock?.secondsPerGame === undefined) return timeOut(game, moveContext);
  // Totals can run out seconds apart. The first to run out loses, however late that is noticed.
  return enforceDeadlines(timeOut(game, moveContext, time), moveContext);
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
  if (game.leagueId) return notNow('league-clock', message('problems.clock.league'));
  const { holder } = at(game.seats, giver);
  const own = holder.type === 'person' ? seatsOf(game, holder.id) : [giver];
  return withMoreTime(game, own, turnMs, now);
}

/** Gives this much time to every player whose clock runs, as a league's organiser may. */
export function giveTime(game: Game, ms: number, { now }: MoveContext): Game | Refusal {
  return isOver(game) ? gameOver() : withMoreTime(game, [], () => ms, now);
}

/** The time is a gift: it is not taken from the seat's total. */
function withMoreTime(game: Game, except: Seat[], gift: (clock: Clock) => number, now: number) {
  const { clock } = game;
  const running = seatsWhere(
    game,
    ({ deadline }, seat) => deadline !== null && !except.includes(seat),
  );
  if (!clock || running.length === 0) {
    return notNow('no-clock', message('problems.clock.noneRunning'));
  }
  return withSeats(game, (data, seat) => {
    if (data.deadline === null || !running.includes(seat)) return data;
    // A clock that has run out starts again.
    if (data.deadline <= now) return withClockStarted(data, clock, gift(clock), now);
    const later = Math.min(data.deadline + gift(clock), now + FURTHEST_DEADLINE);
    return { ...data, deadline: Math.max(later, data.deadline), reminded: undefined };
  });
}

function timeOut(game: Game, moveContext: MoveContext, time = moveContext.now): Game {
  const overdue = overdueSeats(game, time);
  const cancelled = () => cancel(game, 'timeout', moveContext.now);
  const nobodyCame = waitingFor(game).length === stillPlaying(game) && nobodyMoved(game);
  if (nobodyCame || overdue.length === stillPlaying(game)) return cancelled();
  const rest = leave(game, overdue, 'timeout', moveContext);
  // Waiting out the first mover's clock is no way to win, unless they had promised to come.
  return isOver(rest) && nobodyMoved(rest) && !game.leagueId ? cancelled() : rest;
}

const stillPlaying = ({ seats, left }: Game) => seats.length - left.length;
