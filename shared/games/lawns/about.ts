import type { About } from '../../engine/core/rules.ts';
import { levels } from '../../messages/en/levels.ts';

export const about = {
  kind: 'lawns',
  seats: { min: 2, max: 2 },
  levels: levels.lawns,
} satisfies About;

export type Level = keyof typeof about.levels;
