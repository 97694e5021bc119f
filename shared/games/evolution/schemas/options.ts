import * as z from 'zod';
import { firstOption, hintsOption } from '../../../engine/core/schemas.ts';
import { ALL_SETS } from '../sets/all-cards.ts';

export const options = z.strictObject({
  sets: z
    .array(z.enum(ALL_SETS))
    .max(10)
    .default(['base'])
    .describe(
      'The sets of cards in the deck. "base" must be among them, and "time-to-fly" is an add-on.',
    ),
  first: firstOption([0, 1, 2, 3], 'The first player of the first round'),
  hints: hintsOption,
  sandbox: z
    .boolean()
    .optional()
    .describe('A practice game in which you hold every seat, and choose the cards and the dice.'),
  manual: z
    .boolean()
    .optional()
    .describe('With `sandbox`: no move is made for you, and every seat is told every card.'),
});
