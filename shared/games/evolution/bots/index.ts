import { pick } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import type { EvolutionTypes } from '../types.ts';
import { bySearch, type Budget } from './search.ts';
import { byRulesOfThumb } from './thumb.ts';
import type { Level } from '../about.ts';

const HARD: Budget = { moves: 4, deals: 3 };

export const bots: Record<Level, Bot<EvolutionTypes>> = {
  easy: { move: ({ moves }, random) => pick(moves, random) },
  medium: { move: ({ view, seat }, random) => byRulesOfThumb(view, seat, random) },
  hard: { move: (knowledge, random) => bySearch(knowledge, HARD, random) },
};
