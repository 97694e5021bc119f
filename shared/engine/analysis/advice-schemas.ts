import * as z from 'zod';

const share = z.number().min(0).max(1);

/** The schema of a `Hint`, given the schemas of a kind's move and of its advisor's detail. */
export const hintSchema = <Move, Detail>(move: z.ZodType<Move>, detail: z.ZodType<Detail>) =>
  z.object({
    move: move.nullable().describe('The suggested move, ready to be posted, if there is one.'),
    chances: z.array(share).describe("Each seat's chance to win, from what you know."),
    detail,
  });

/** The schema of a `Review`, made in the same way. */
export const reviewSchema = <Move, Detail>(move: z.ZodType<Move>, detail: z.ZodType<Detail>) =>
  z.object({
    moves: z.array(
      z.object({
        step: z.int().min(0).describe("The move's index in the record's steps."),
        seat: z.int().min(0),
        chances: z
          .array(share)
          .describe(
            "Each seat's chance to win after the move, from what a spectator knew. After the last move it is the result.",
          ),
        verdict: z
          .object({
            best: move.describe('The move itself, unless it was a mistake.'),
            loss: share.describe('How much worse a mistake was than the best move. Otherwise 0.'),
            detail,
          })
          .optional(),
      }),
    ),
    complete: z.boolean().describe('If false, these are only the first moves: ask again for more.'),
  });
