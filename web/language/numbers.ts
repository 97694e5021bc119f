import { locale } from './t.ts';

/** With exactly this many decimal places. */
export const decimal = (value: number, places = 0) =>
  value.toLocaleString(locale(), { minimumFractionDigits: places, maximumFractionDigits: places });

/** Never 0% or 100% for what is only nearly so. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(locale(), { style: 'percent' });
}
