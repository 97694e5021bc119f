import * as z from 'zod';
import { lineOfText } from '../../text/line-of-text.ts';
import {
  BOUNDS,
  DEFAULT_PRESET,
  DIALS,
  LONGEST_NAME,
  PRESET_NAMES,
  type Dial,
} from './difficulty.ts';
import { COLOURS, MOST_OFF_CENTRE, SHAPES, SIZES, SLOTS } from './figures.ts';

const between = (min: number, max: number) => z.int().min(min).max(max);
const dial = (name: Dial) => between(BOUNDS[name].min, BOUNDS[name].max);

const seat = between(0, 3);
const slot = between(0, SLOTS - 1).describe('Row by row from 0, five to a row.');
const score = z.int().min(0);
const level = dial('levels');
const offCentre = between(-MOST_OFF_CENTRE, MOST_OFF_CENTRE);

export const figure = z.object({
  slot,
  shape: z.enum(SHAPES),
  colour: z.enum(COLOURS),
  size: z.enum(SIZES),
  right: offCentre.describe('Small steps from the centre of the slot.'),
  down: offCentre,
});

const custom = z.strictObject({
  shapes: dial('shapes'),
  colours: dial('colours'),
  sizes: dial('sizes'),
  levels: dial('levels'),
  hints: dial('hints'),
  name: lineOfText(LONGEST_NAME)
    .optional()
    .describe('Kept with your best score, to be offered again.'),
});

export const options = z.strictObject({
  difficulty: z
    .union([z.enum(PRESET_NAMES), custom], {
      error: `must be ${PRESET_NAMES.join(', ')}, or an object with the numbers ${new Intl.ListFormat('en-GB').format(DIALS)}`,
    })
    .default(DEFAULT_PRESET)
    .describe('A difficulty by its name, or the numbers of a custom one.'),
});

export const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pick'), slot }),
  z.strictObject({ type: z.literal('hint') }),
]);

const picked = z.object({ type: z.literal('picked'), seat, score });
const hinted = z.object({ type: z.literal('hinted'), seat });

const toldWhole = [
  z
    .object({ type: z.literal('missed'), seat, slot, newest: slot })
    .describe('Your wrong pick, and the right one.'),
  z.object({ type: z.literal('cleared'), seat, level }).describe('You have cleared a level.'),
  z.object({ type: z.literal('finished'), seat }).describe('A run has ended. Told to everyone.'),
  z.object({ type: z.literal('withdrew'), seat }).describe('A player has left, and cannot win.'),
  z
    .object({ type: z.literal('revealed'), levels: z.array(z.array(figure)) })
    .describe('The game is over: the figures of each level reached, in their order of arrival.'),
] as const;

export const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dealt'), figures: z.array(figure).min(1).max(SLOTS) }),
  picked.extend({ slot }),
  hinted.extend({ slots: z.array(slot).max(SLOTS) }),
  ...toldWhole,
]);

export const told = z.discriminatedUnion('type', [
  picked.describe('Your pick was right.'),
  hinted.describe("You took a hint: see your field's `choices`."),
  ...toldWhole,
]);

export const field = z.object({
  level,
  figures: z.array(figure).describe('By slot, whatever the order in which they came.'),
  hintsLeft: z.int(),
  choices: z.array(slot).nullable().describe('The slots that a hint has left for this pick.'),
  miss: z.object({ slot, newest: slot }).nullable().describe('The wrong pick that ended the run.'),
  completed: z.boolean().describe('The last level has been cleared.'),
});

export const view = z.object({
  levels: level.describe('How many there are to clear.'),
  runs: z
    .array(
      z.object({
        ended: z.boolean(),
        score: score.nullable().describe("Another's shows once their run and yours have ended."),
        field: field.nullable().describe("Null before the start, and another's until the end."),
      }),
    )
    .describe('One for each seat.'),
});
