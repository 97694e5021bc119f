import type { Level } from '../about.ts';
import { charger } from './charger.ts';
import { tactician } from './tactician.ts';

export const bots = { easy: charger(25), medium: charger(100), hard: tactician } satisfies Record<
  Level,
  unknown
>;
