import type { About } from '../../engine/core/rules.ts';

export const about = {
  kind: 'lawns',
  title: 'Lawns',
  seats: { min: 2, max: 2 },
  levels: {
    easy: 'Pecks about and hopes.',
    medium: 'Finishes what it bites.',
    hard: 'Knows where lawns can fit.',
    expert: 'Has thought of little else.',
  },
} satisfies About;

export type Level = keyof typeof about.levels;
