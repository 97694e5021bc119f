import * as z from 'zod';
import { firstOption, hintsOption } from '../../engine/core/schemas.ts';
import { MAX_PLANNED_SHOTS } from './yard/cell.ts';

const seat = z.literal([0, 1]);
const cellName = z.string().regex(/^[A-J](10|[1-9])$/);
const lawnName = z.string().regex(/^[A-J](10|[1-9])(-[A-J](10|[1-9]))?$/);
const typedCell = z.string().max(100).describe('A cell, in any ordinary spelling: B7, b7, 7B.');

export const shotResult = z.enum(['missed', 'bite', 'ate']);

export const options = z.strictObject({
  first: firstOption([0, 1], 'The seat that shoots first'),
  hints: hintsOption,
});

export const placing = z
  .strictObject({
    lawns: z.array(z.string().max(100)).max(50).optional().describe('Ten lawns: A1-D1, F5.'),
    grid: z.array(z.string().max(100)).max(50).optional().describe('Ten rows of # and .'),
    random: z.literal(true).optional().describe('A layout drawn evenly from all legal ones.'),
  })
  .describe('Exactly one of lawns, grid and random.');

export const firing = z.strictObject({ cell: typedCell });

export const planning = z.strictObject({
  cells: z.array(typedCell).max(100).describe('Up to 20 cells, in order. None drops the plan.'),
  finish: z.boolean().optional().describe('After a Bite, eat that lawn and carry on.'),
});

export const move = z.discriminatedUnion('type', [
  placing.extend({ type: z.literal('place') }),
  firing.extend({ type: z.literal('fire') }),
  planning.extend({ type: z.literal('plan') }),
]);

export const orders = z.strictObject({
  layout: z.array(lawnName).length(10).optional(),
  plan: z
    .strictObject({
      cells: z.array(cellName).max(MAX_PLANNED_SHOTS),
      finish: z.boolean(),
      fired: cellName.optional(),
      pausedAtMisses: z.int().min(0).optional(),
    })
    .optional(),
  firedByPlan: z.array(cellName).max(100).optional(),
});

export const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('placed'), seat }),
  z
    .object({ type: z.literal('laid'), seat, lawns: z.array(lawnName).length(10) })
    .describe('A layout has become final. Told to its owner alone.'),
  z.object({ type: z.literal('began'), first: seat }),
  z.object({
    type: z.literal('shot'),
    seat: seat.describe('Who fired.'),
    cell: cellName,
    result: shotResult,
    lawn: lawnName.optional().describe('The whole lawn, with Ate.'),
  }),
  z.object({ type: z.literal('revealed') }).describe('The game is over, and both yards show.'),
]);

const yard = z.object({
  grid: z
    .array(z.string())
    .describe('Ten rows: . unknown or empty, # lawn, o missed, x bitten, X eaten, ~ surely empty.'),
  placed: z.boolean(),
  lawns: z.array(lawnName).describe('The lawns that you know whole: your own, and eaten ones.'),
  uneaten: z.array(z.int()).describe('The lengths of the lawns not yet eaten.'),
  lastShots: z.array(cellName).describe('The latest run of shots at this yard, in order.'),
});

export const view = z.object({
  phase: z.enum(['placing', 'shooting', 'over']),
  yards: z.array(yard).describe('One for each seat.'),
  plan: z
    .object({ cells: z.array(cellName), finish: z.boolean(), paused: z.boolean() })
    .nullable()
    .describe('Your own planned shots.'),
  firedByPlan: z
    .array(cellName)
    .optional()
    .describe('Until the game ends: those of your shots that a plan fired, in order, if any.'),
});
