import * as z from 'zod';

const chance = z.number().min(0).max(1);

export const hintDetail = z.object({
  odds: z
    .array(z.array(chance))
    .describe("Row by row: the chance that a shot at that cell of the opponent's yard bites."),
});

export const verdictDetail = z.object({
  odds: chance.describe('The chance that the shot had to bite. In a salvo, the mean.'),
  bestOdds: chance.describe('The same for the best shot.'),
});

export type HintDetail = z.output<typeof hintDetail>;
export type VerdictDetail = z.output<typeof verdictDetail>;
