import type { About } from '../../engine/core/rules.ts';

export const about = {
  kind: 'shapes',
  seats: { min: 1, max: 4 },
  levels: {},
} satisfies About;
