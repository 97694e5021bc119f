import type { About } from '../../engine/core/rules.ts';
import { levels } from '../../messages/en/levels.ts';

export const about = {
  kind: 'evolution',
  seats: { min: 2, max: 4 },
  levels: levels.evolution,
} satisfies About;

export type Level = keyof typeof about.levels;
