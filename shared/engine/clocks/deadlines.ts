import { waitingFor, type Clock, type Game, type Holder, type SeatData } from '../core/game.ts';
import type { Seat } from '../core/rules.ts';
import { DAY, isAhead, overlap, type Period } from './time.ts';

// A seat's total is its reserve and the time until its deadline. So whatever moves a deadline to
// pause a clock, or to give time, does the same for the total.

export const turnMs = ({ secondsPerTurn, secondsPerGame = Infinity }: Clock) =>
  Math.min(secondsPerTurn, secondsPerGame) * 1000;

/** A holiday pauses only clocks of a day or more: a quick game is being played now. */
export function holidayOf(holder: Holder, clock: Clock | null): Period | undefined {
  const pauses = clock && clock.holidays !== false && turnMs(clock) >= DAY;
  return holder.type === 'person' && pauses ? holder.holiday : undefined;
}

/** When a clock that starts with this much time runs out, if it pauses for the holiday. */
function deadlineAfter(ms: number, start: number, holiday: Period | undefined): number {
  const isPaused = holiday && start + ms > holiday.from;
  return start + ms + (isPaused ? overlap(holiday, { from: start, until: Infinity }) : 0);
}

/** The time that a seat has until its deadline, not counting its holiday. */
function turnLeft({ holder, deadline }: SeatData, clock: Clock | null, now: number): number {
  if (deadline === null || deadline <= now) return 0;
  const holiday = holidayOf(holder, clock);
  return deadline - now - (holiday ? overlap(holiday, { from: now, until: deadline }) : 0);
}

/** Stops a seat's clock. What is left of the turn goes back to the reserve. */
function withClockStopped(data: SeatData, clock: Clock, now: number): SeatData {
  const { holder, orders } = data;
  if (clock.secondsPerGame === undefined || holder.type !== 'person')
    return { holder, orders, deadline: null };
  const reserve = (data.reserve ?? clock.secondsPerGame * 1000) + turnLeft(data, clock, now);
  return { holder, orders, deadline: null, reserve };
}

/** Starts a clock with this much time, from now or from the end of the player's holiday. */
export function withClockStarted(data: SeatData, clock: Clock, ms: number, now: number): SeatData {
  const { holder, orders, reserve } = data;
  return {
    holder,
    orders,
    deadline: deadlineAfter(ms, now, holidayOf(holder, clock)),
    runningSince: now,
    ...(reserve !== undefined && { reserve }),
    ...(ms < turnMs(clock) && { shortTurn: ms }),
  };
}

/** Starts a whole turn's time, or all that is left of the total if that is less. */
function withNewTurn(data: SeatData, clock: Clock, now: number): SeatData {
  const { reserve } = withClockStopped(data, clock, now);
  if (reserve === undefined) return withClockStarted(data, clock, turnMs(clock), now);
  const ms = Math.min(turnMs(clock), reserve);
  return withClockStarted({ ...data, reserve: reserve - ms }, clock, ms, now);
}

/** Starts the clock of each awaited person, restarts the mover's, and stops the rest. */
export function withClocksSet(game: Game, mover: Seat | undefined, now: number): Game {
  const { clock } = game;
  if (!clock || game.status === 'waiting') return game;
  const awaited = waitingFor(game);
  const seats = game.seats.map((data, seat): SeatData => {
    if (!awaited.includes(seat) || data.holder.type !== 'person')
      return withClockStopped(data, clock, now);
    if (data.deadline !== null && seat !== mover) return data;
    return withNewTurn(data, clock, now);
  });
  return { ...game, seats };
}

/** The seat with this holiday in place of its last, and with as much time left as it had. */
export function withHoliday(data: SeatData, clock: Clock | null, holiday: Period): SeatData {
  if (data.holder.type !== 'person') return data;
  const last = data.holder.holiday;
  if (last?.from === holiday.from && last.until === holiday.until) return data;
  const holder = { ...data.holder, holiday };
  let { deadline } = data;
  if (deadline === null || !holidayOf(holder, clock)) return { ...data, holder };

  const isShortened = last?.from === holiday.from;
  if (last && deadline > last.until) {
    const end = isShortened ? holiday.until : Math.min(last.until, holiday.from);
    deadline -= last.until - Math.max(end, Math.min(data.runningSince ?? end, last.until));
  }
  if (!isShortened && deadline > holiday.from) {
    deadline += overlap(holiday, { from: data.runningSince ?? holiday.from, until: Infinity });
  }
  return { ...data, holder, deadline };
}

/** Gives a running clock back the time in which nobody could play. Harmless to repeat. */
export function withOutageMadeUp(data: SeatData, clock: Clock | null, outage: Period): SeatData {
  const from = Math.max(outage.from, data.runningSince ?? 0);
  return from < outage.until ? withClockMoved(data, clock, from, outage.until) : data;
}

/** Whether a turn that was paid for from the seat's total has ended between these two states. */
export const hasPaidForTurn = (before: SeatData, after: SeatData) =>
  before.reserve !== undefined &&
  before.deadline !== null &&
  before.runningSince !== after.runningSince;

/** Gives a total back the outages in a turn that has just ended, before they could be made up. */
export function withOutagesRefunded(
  { before, after }: { before: SeatData; after: SeatData },
  clock: Clock,
  outages: Period[],
  now: number,
): SeatData {
  const madeUp = outages.reduce((data, outage) => withOutageMadeUp(data, clock, outage), before);
  const lost = turnLeft(madeUp, clock, now) - turnLeft(before, clock, now);
  if (lost <= 0) return after;
  const refunded = { ...after, reserve: (after.reserve ?? 0) + lost };
  return after.deadline === null ? refunded : withNewTurn(refunded, clock, now);
}

/** A clock that started in the future starts now instead, with the time that it had then. */
export function withClockPutBack(seat: SeatData, clock: Clock | null, now: number): SeatData {
  const data = withoutFutureHoliday(seat, clock, now);
  const { runningSince = now } = data;
  return isAhead(runningSince, now) ? withClockMoved(data, clock, runningSince, now) : data;
}

/** The clock runs on from `to` with the time that it had at `from`. */
function withClockMoved(data: SeatData, clock: Clock | null, from: number, to: number): SeatData {
  const { deadline } = data;
  if (deadline === null || deadline <= from) return data;
  const holiday = holidayOf(data.holder, clock);
  const left = turnLeft(data, clock, from);
  return { ...data, deadline: deadlineAfter(left, to, holiday), runningSince: to };
}

/** Drops a holiday that lies in the future from the seat. It is applied again if its days come. */
function withoutFutureHoliday(data: SeatData, clock: Clock | null, now: number): SeatData {
  const { holder } = data;
  if (holder.type !== 'person' || !holder.holiday || !isAhead(holder.holiday.from, now))
    return data;
  const { from } = holder.holiday;
  const unpaused = withHoliday(data, clock, { from, until: from });
  return { ...unpaused, holder: { ...holder, holiday: undefined } };
}

/** When 80% of the turn will have passed, or null if no reminder is owed. */
export function reminderTime(data: SeatData, clock: Clock | null): number | null {
  const { deadline, reminded, shortTurn } = data;
  if (deadline === null || !clock || reminded || shortTurn === 0) return null;
  return deadline - Math.round((shortTurn ?? turnMs(clock)) / 5);
}
