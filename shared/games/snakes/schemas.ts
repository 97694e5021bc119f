import * as z from 'zod';
import { Refusal } from '../../engine/core/refusal.ts';
import { DEFAULT_OPTIONS, FINISHES, GOAL, START } from './board/squares.ts';
import { parseBoard } from './board/text.ts';

const seat = z.int().min(0).max(5);
const square = z.int().min(START).max(GOAL);
const dice = z.array(z.int().min(1).max(6)).min(1).max(2);

function readIfText(value: unknown, context: z.RefinementCtx) {
  const board = typeof value === 'string' ? parseBoard(value) : value;
  if (board instanceof Refusal) {
    const params = { because: board.message };
    context.addIssue({ code: 'custom', message: 'must be snakes and ladders', params });
  }
  return board;
}

export const options = z.strictObject({
  dice: z.literal([1, 2]).default(DEFAULT_OPTIONS.dice).describe('How many dice are thrown.'),
  sixToStart: z
    .boolean()
    .default(DEFAULT_OPTIONS.sixToStart)
    .describe('A piece leaves the start only with a six on a die, and moves by that throw.'),
  bonusGo: z
    .boolean()
    .default(DEFAULT_OPTIONS.bonusGo)
    .describe('Throw again after a six with one die, or a double with two.'),
  finish: z
    .enum(FINISHES)
    .default(DEFAULT_OPTIONS.finish)
    .describe('A throw that would pass 100 wins, leaves the piece where it is, or bounces back.'),
  board: z
    .preprocess(readIfText, z.array(z.strictObject({ from: z.int(), to: z.int() })).max(GOAL))
    .default(DEFAULT_OPTIONS.board)
    .describe('The snakes and ladders. It may also be sent as text: "5-7, 13-23, 12-9".'),
});

export const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('throw') }).describe('The server throws the dice.'),
  z
    .strictObject({ type: z.literal('throw-for-me'), on: z.boolean() })
    .describe('Have your throws made as soon as they are due, or not. Allowed at any time.'),
]);

export const orders = z.strictObject({ throwForMe: z.boolean() });

const way = { seat, from: square, to: square };

export const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('began'), first: seat }),
  z.object({
    type: z.literal('threw'),
    ...way,
    dice,
    result: z
      .enum(['walked', 'bounced', 'needs-six', 'too-high'])
      .describe('With the last two, the piece stays where it is.'),
    again: z.boolean().describe('The throw earned a bonus go.'),
  }),
  z.object({ type: z.literal('climbed'), ...way }).describe('The throw ended at a ladder.'),
  z.object({ type: z.literal('slid'), ...way }).describe('The throw ended at a snake.'),
  z.object({ type: z.literal('retired'), seat }).describe('A player left, and the rest play on.'),
]);

export const view = z.object({
  squares: z.array(square).describe("Each seat's square. 0 is the start, off the board."),
  turn: seat.nullable().describe('Who throws next. Null until the game begins.'),
  again: z.boolean().describe('The next throw is a bonus go.'),
  lastThrow: z.object({ seat, dice }).nullable(),
  retired: z.array(seat).describe('The seats whose turns are skipped.'),
  throwForMe: z.boolean().describe('Your own throws are made for you.'),
});
