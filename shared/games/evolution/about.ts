import type { About } from '../../engine/core/rules.ts';

export const about = {
  kind: 'evolution',
  title: 'Evolution',
  seats: { min: 2, max: 4 },
  levels: {
    easy: 'Mutates at random.',
    medium: 'Lives by rules of thumb.',
    hard: 'Thinks the round through.',
  },
} satisfies About;

export type Level = keyof typeof about.levels;
