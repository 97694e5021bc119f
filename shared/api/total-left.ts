import type { GameSeat } from './game.ts';

/** What is left of a seat's time for the whole game, or null if the clock has no total. */
export function totalLeftMs(seat: GameSeat, now: number): number | null {
  const { reserveSeconds, deadline, holidayUntil } = seat;
  if (reserveSeconds === undefined) return null;
  const runsFrom = Math.max(now, holidayUntil ? Date.parse(holidayUntil) : now);
  return reserveSeconds * 1000 + (deadline ? Math.max(0, Date.parse(deadline) - runsFrom) : 0);
}
