import type { About } from '../../engine/core/rules.ts';

export const about = {
  kind: 'snakes',
  title: 'Snakes & Ladders',
  seats: { min: 2, max: 6 },
  levels: { easy: 'Exactly as lucky as you.' },
} satisfies About;

export type Level = keyof typeof about.levels;
