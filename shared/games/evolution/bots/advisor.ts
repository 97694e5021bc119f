import * as z from 'zod';
import { toThousandths } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import type { Advisor } from '../../../engine/core/rules.ts';
import type { EvolutionTypes } from '../types.ts';
import { bySearch, chancesFrom, tryMoves, type Budget } from './search.ts';

const hintDetail = z.object({});

const chance = z.number().min(0).max(1);

const verdictDetail = z.object({
  chance: chance.describe("The player's chance to win after the move, from what they knew."),
  bestChance: chance.describe('The same for the best move.'),
});

type HintDetail = z.output<typeof hintDetail>;
type VerdictDetail = z.output<typeof verdictDetail>;

const HINT: Budget = { moves: 6, deals: 18 };
const HINT_CHANCE_DEALS = 48;

// A review does all of this for each of a few hundred moves.
const REVIEW: Budget = { moves: 4, deals: 3 };
const REVIEW_CHANCE_DEALS = 6;
const VERDICT_DEALS = 12;
/** With so few deals, a smaller gain cannot be told from luck. */
const CLEARLY_BETTER = 0.08;

export const advisor: Advisor<EvolutionTypes, HintDetail, VerdictDetail> = {
  schemas: { hint: hintDetail, verdict: verdictDetail },

  allowedBy: ({ hints, sandbox }) => hints === true || sandbox === true,

  hint(knowledge, random) {
    const hasChoice = knowledge.moves.length > 0 && !knowledge.view.dice;
    return {
      move: hasChoice ? bySearch(knowledge, HINT, random) : null,
      chances: chancesFrom(knowledge, HINT_CHANCE_DEALS, random),
      detail: {},
    };
  },

  chances: (sight, random) => chancesFrom(sight, REVIEW_CHANCE_DEALS, random),

  judge(knowledge, move, random) {
    if (['pick', 'return', 'roll'].includes(move.type)) return null;
    if (knowledge.view.question?.about === 'rescue') return null;
    const rival = bySearch(knowledge, REVIEW, random);
    // The rival is tried again on new deals, since luck on the first ones helped to choose it.
    const trials = tryMoves(knowledge, [move, rival], VERDICT_DEALS, random);
    if (!trials) return null;
    const { chance } = at(trials, 0);
    const better = at(trials, 1).chance - chance >= CLEARLY_BETTER;
    const best = at(trials, better ? 1 : 0);
    const detail = { chance: toThousandths(chance), bestChance: toThousandths(best.chance) };
    return { best: best.move, loss: best.chance - chance, detail };
  },
};
