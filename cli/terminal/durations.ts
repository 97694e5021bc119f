import { InvalidArgumentError } from 'commander';
import { counted } from './english.ts';

const UNITS = { week: 604_800, day: 86_400, hour: 3600, minute: 60, second: 1 };
const PART = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)\s*/gy;

/** Seconds from `90`, `30s`, `12h`, `1h30m` or `3 days`. For a flag's value. */
export function parseSeconds(text: string): number {
  const typed = text.trim().toLowerCase();
  const parts = [...typed.matchAll(PART)];
  const seconds = parts.reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * secondsIn(unit, parts.length),
    0,
  );
  if (parts.map(([part]) => part).join('') === typed && seconds > 0) return seconds;
  throw new InvalidArgumentError('Write a time such as 30s, 10m, 12h or 3d.');
}

function secondsIn(unit: string, parts: number): number {
  if (unit === '') return parts === 1 ? 1 : NaN;
  const stem = unit.replace(/(?<=..)s$/, '').replace(/^hr$/, 'h');
  return Object.entries(UNITS).find(([name]) => name.startsWith(stem))?.[1] ?? NaN;
}

/** A delay that a timer can hold: a longer one would fire at once. */
export const timerMs = (seconds: number) => Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1);

/** "3 days", "40 hours", "1 minute". */
export function roughly(seconds: number): string {
  const { week, ...units } = UNITS;
  const suits = ([, size]: [string, number]) => seconds >= 2 * size || seconds === size;
  const [name, size] = Object.entries(units).find(suits) ?? ['second', 1];
  return counted(Math.round(seconds / size), name);
}
