import { pick } from '../../../engine/random.ts';
import type { Bot } from '../../../engine/rules.ts';
import type { EvolutionTypes } from '../types.ts';
import { byRulesOfThumb } from './thumb.ts';

export const bots = {
  easy: { move: ({ moves }, random) => pick(moves, random) },
  medium: { move: ({ view, seat }, random) => byRulesOfThumb(view, seat, random) },
} satisfies Record<string, Bot<EvolutionTypes>>;
