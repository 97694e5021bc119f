import { waitingFor, type Clock, type Game, type Holder, type SeatData } from '../core/game.ts';
import type { Seat } from '../core/rules.ts';
import { DAY, isAhead, overlap, type Period } from './time.ts';

export const turnMs = (clock: Clock) => clock.secondsPerTurn * 1000;

/** A holiday pauses only clocks of a day or more: a quick game is being played now. */
export function holidayOf(holder: Holder, clock: Clock | null): Period | undefined {
  return holder.type === 'person' && clock && turnMs(clock) >= DAY ? holder.holiday : undefined;
}

/** When a clock that starts with this much time runs out, if it pauses for the holiday. */
function deadlineAfter(ms: number, start: number, holiday: Period | undefined): number {
  const isPaused = holiday && start + ms > holiday.from;
  return start + ms + (isPaused ? overlap(holiday, { from: start, until: Infinity }) : 0);
}

/** Starts a whole turn's time, from now or from the end of the player's holiday. */
export function withFreshClock({ holder, orders }: SeatData, clock: Clock, now: number): SeatData {
  const deadline = deadlineAfter(turnMs(clock), now, holidayOf(holder, clock));
  return { holder, orders, deadline, runningSince: now };
}

/** Starts the clock of each awaited person, restarts the mover's, and stops the rest. */
export function withClocksSet(game: Game, mover: Seat | undefined, now: number): Game {
  const { clock } = game;
  if (!clock || game.status === 'waiting') return game;
  const awaited = waitingFor(game);
  const seats = game.seats.map((data, seat): SeatData => {
    const { holder, orders } = data;
    if (!awaited.includes(seat) || holder.type !== 'person')
      return { holder, orders, deadline: null };
    if (data.deadline !== null && seat !== mover) return data;
    return withFreshClock(data, clock, now);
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
  const left = deadline - from - (holiday ? overlap(holiday, { from, until: deadline }) : 0);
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
export function reminderTime({ deadline, reminded }: SeatData, clock: Clock | null): number | null {
  return deadline === null || !clock || reminded ? null : deadline - turnMs(clock) / 5;
}
