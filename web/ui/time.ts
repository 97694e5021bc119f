import { DAY, HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { counted } from '../../shared/messages/english.ts';

function span(ms: number): string {
  if (ms >= 2 * DAY) return counted(Math.round(ms / DAY), 'day');
  if (ms >= 2 * HOUR) return counted(Math.round(ms / HOUR), 'hour');
  return ms >= MINUTE ? counted(Math.floor(ms / MINUTE), 'minute') : 'under a minute';
}

/** The time for a turn, exactly, in the largest unit that allows. */
export function turnLength(seconds: number): string {
  const ms = seconds * 1000;
  if (ms % DAY === 0) return counted(ms / DAY, 'day');
  if (ms % HOUR === 0) return counted(ms / HOUR, 'hour');
  return ms % MINUTE === 0 ? counted(ms / MINUTE, 'minute') : counted(seconds, 'second');
}

export function timeLeft(deadline: string, now: number): string {
  const ms = Date.parse(deadline) - now;
  return ms > 0 ? `${span(ms)} left` : 'time is up';
}

export function timeAgo(time: string, now: number): string {
  const ms = now - Date.parse(time);
  return ms < MINUTE ? 'just now' : `${span(ms)} ago`;
}
