import type { About } from '../../engine/core/rules.ts';
import { levels } from '../../messages/en/levels.ts';

export const about = {
  kind: 'mechs',
  seats: { min: 2, max: 2 },
  levels: levels.mechs,
} satisfies About;

export type Level = keyof typeof about.levels;
