import type { Level } from '../about.ts';
import type { Preset } from '../variant.ts';

/** How often each level misses in clearing a uniform yard. docs/computer.md has the method. */
export const MEAN_MISSES: Record<Preset, Record<Level, number>> = {
  goose: { easy: 55.5, medium: 39.5, hard: 36.3, expert: 35.6 },
  quick: { easy: 27.5, medium: 20.4, hard: 18.7, expert: 18.5 },
  salvo: { easy: 77, medium: 47.2, hard: 32.6, expert: 32.5 },
  classic: { easy: 78.3, medium: 42.8, hard: 28, expert: 27.8 },
};
