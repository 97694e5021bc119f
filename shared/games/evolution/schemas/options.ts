import * as z from 'zod';
import { ALL_SETS } from '../cards.ts';

export const options = z.strictObject({
  sets: z
    .array(z.enum(ALL_SETS))
    .max(10)
    .default(['base'])
    .describe('The sets of cards in the deck. "base" must be among them.'),
  first: z
    .literal(['random', 0, 1, 2, 3])
    .default('random')
    .describe('The first player of the first round, or "random" to draw lots.'),
  hints: z
    .boolean()
    .optional()
    .describe('Allows hints between people. Against the computer they are always allowed.'),
  sandbox: z
    .boolean()
    .optional()
    .describe('A practice game in which you hold every seat, and choose the cards and the dice.'),
  manual: z
    .boolean()
    .optional()
    .describe('With `sandbox`: no move is made for you, and every seat is told every card.'),
});
