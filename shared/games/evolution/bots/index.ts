import { pick } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import type { Level } from '../about.ts';
import type { EvolutionTypes } from '../types.ts';
import { byHeuristic } from './heuristic.ts';
import { bySearch, type Budget } from './search.ts';

const HARD: Budget = { moves: 4, deals: 3 };

export const bots: Record<Level, Bot<EvolutionTypes>> = {
  easy: { move: ({ moves }, random) => pick(moves, random) },
  medium: { move: ({ view, seat }, random) => byHeuristic(view, seat, random) },
  hard: { move: (knowledge, random) => bySearch(knowledge, HARD, random) },
};
