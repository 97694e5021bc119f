import type { About } from '../../engine/core/rules.ts';
import { levels } from '../../messages/en/levels.ts';

export const about = {
  kind: 'snakes',
  seats: { min: 2, max: 6 },
  levels: levels.snakes,
} satisfies About;

export type Level = keyof typeof about.levels;
