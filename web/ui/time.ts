import { DAY, HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { locale, t } from '../language/t.ts';

type Span = [count: number, unit: 'day' | 'hour' | 'minute' | 'second'];

const inWords = ([count, unit]: Span) =>
  count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });

function roughly(ms: number): Span {
  if (ms >= 2 * DAY) return [Math.round(ms / DAY), 'day'];
  return ms >= 2 * HOUR ? [Math.round(ms / HOUR), 'hour'] : [Math.floor(ms / MINUTE), 'minute'];
}

/** The time for a turn, exactly, in the largest unit that allows. */
export function turnLength(seconds: number): string {
  const ms = seconds * 1000;
  if (ms % DAY === 0) return inWords([ms / DAY, 'day']);
  if (ms % HOUR === 0) return inWords([ms / HOUR, 'hour']);
  return inWords(ms % MINUTE === 0 ? [ms / MINUTE, 'minute'] : [seconds, 'second']);
}

export function timeLeft(deadline: string, now: number): string {
  const ms = Date.parse(deadline) - now;
  if (ms < MINUTE) return t(ms > 0 ? 'shell.time.underAMinuteLeft' : 'shell.time.up');
  const span = roughly(ms);
  return t('shell.time.left', { count: span[0], span: inWords(span) });
}

export function timeAgo(time: string | number, now: number): string {
  const ms = now - new Date(time).getTime();
  if (ms < MINUTE) return t('shell.time.justNow');
  const [count, unit] = roughly(ms);
  return new Intl.RelativeTimeFormat(locale()).format(-count, unit);
}
