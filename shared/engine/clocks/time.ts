export const MINUTE = 60 * 1000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Period {
  from: number;
  until: number;
}

export const overlap = (a: Period, b: Period) =>
  Math.max(0, Math.min(a.until, b.until) - Math.max(a.from, b.from));

/** Two machines' clocks can differ a little. */
const CLOCK_SLACK = MINUTE;

/** Whether something has happened in the future, which means that a clock is or was wrong. */
export const isAhead = (time: number, now: number) => time > now + CLOCK_SLACK;
