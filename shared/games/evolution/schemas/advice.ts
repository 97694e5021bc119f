import * as z from 'zod';

export const hintDetail = z.object({});

const chance = z.number().min(0).max(1);

export const verdictDetail = z.object({
  chance: chance.describe("The player's chance to win after the move, from what they knew."),
  bestChance: chance.describe('The same for the best move.'),
});

export type HintDetail = z.output<typeof hintDetail>;
export type VerdictDetail = z.output<typeof verdictDetail>;
