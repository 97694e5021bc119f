import type { About } from '../../engine/core/rules.ts';

export const about = {
  kind: 'mechs',
  title: 'Mechs',
  seats: { min: 2, max: 2 },
  levels: {
    easy: 'Charges, and forgets its guard.',
    medium: 'Charges, with its guard up.',
    hard: 'Gangs up, and learns your habits.',
  },
} satisfies About;

export type Level = keyof typeof about.levels;
