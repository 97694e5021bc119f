import * as z from 'zod';
import type { LifeEvent } from '../core/position.ts';
import { anyOptions, seatNumber } from '../core/schemas.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './format.ts';

export const lifeEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('joined'), seat: seatNumber }),
  z.object({ type: z.literal('vacated'), seat: seatNumber }),
  z.object({ type: z.literal('started') }),
  z.object({ type: z.literal('left'), seat: seatNumber, reason: z.string() }),
  z.object({
    type: z.literal('ended'),
    status: z.enum(['finished', 'cancelled']),
    winners: z.array(seatNumber),
    reason: z.string(),
  }),
]) satisfies z.ZodType<LifeEvent>;

export const gameRecord = z
  .object({
    format: z.literal(RECORD_FORMAT),
    version: z.literal(RECORD_VERSION),
    kind: z.string(),
    rulesVersion: z.int().min(1),
    options: anyOptions,
    practice: z.boolean(),
    createdAt: z.iso.datetime({ offset: true }),
    seats: z.array(
      z.object({
        type: z.enum(['person', 'bot', 'empty']),
        name: z.string().nullable(),
        level: z.string().nullable(),
        orders: z
          .unknown()
          .optional()
          .describe('In a saved game, what stands beside the log: a layout not yet final, a plan.'),
      }),
    ),
    steps: z.array(
      z.object({
        seat: seatNumber.optional().describe("Who moved. Absent in the engine's own steps."),
        events: z.array(z.looseObject({ type: z.string() })),
        draws: z.array(z.int().min(0)).optional().describe('What chance gave in this step.'),
        early: z
          .literal(true)
          .optional()
          .describe('In a saved race, a move whose turn has yet to come.'),
      }),
    ),
  })
  .meta({ id: 'Record', description: 'A whole game, with its secrets.' });

export type GameRecord = z.output<typeof gameRecord>;
