import * as z from 'zod';
import { firstOption, hintsOption } from '../../engine/core/schemas.ts';
import { BOUNDS, GOOSE, PACES, PRESET_NAMES, TOUCHING, TURNS, variantOf } from './variant.ts';
import { MAX_PLANNED_SHOTS } from './yard/cell.ts';

// The larger schemas are lazy, because a cold start would build them all and use at most one.

const seat = z.literal([0, 1]);
const cellName = z.string().regex(/^[A-O](1[0-5]|[1-9])$/);
const lawnName = z.string().regex(/^[A-O](1[0-5]|[1-9])(-[A-O](1[0-5]|[1-9]))?$/);
const layout = z.array(lawnName).min(BOUNDS.lawns.min).max(BOUNDS.lawns.max);
const typedCell = z.string().max(100).describe('A cell, in any ordinary spelling: B7, b7, 7B.');

export const shotResult = z.enum(['missed', 'bite', 'ate']);

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const options = z.lazy(() =>
  z
    .strictObject({
      first: firstOption([0, 1], 'The seat that shoots first'),
      hints: hintsOption,
      preset: z
        .enum(PRESET_NAMES)
        .optional()
        .describe('Fills in the options below that are left out. By default "goose".'),
      width: within(BOUNDS.side).optional().describe('Columns, from A. In "goose", 10.'),
      height: within(BOUNDS.side).optional().describe('Rows, from 1. In "goose", 10.'),
      lawns: z
        .array(within(BOUNDS.length))
        .min(BOUNDS.lawns.min)
        .max(BOUNDS.lawns.max)
        .optional()
        .describe('Their lengths. In "goose", 4 3 3 2 2 2 1 1 1 1.'),
      touching: z
        .enum(TOUCHING)
        .optional()
        .describe('Where two lawns may touch. In "goose", never.'),
      turn: z
        .enum(TURNS)
        .optional()
        .describe('How many shots a turn has. In "goose", until a miss.'),
      pace: z
        .enum(PACES)
        .optional()
        .describe('In a race, both may fire at any time, and whoever needs fewer turns wins.'),
      salvo: z
        .union([z.literal('lawns'), within(BOUNDS.salvo)])
        .optional()
        .describe("Shots in a salvo: a number, or one for each of the shooter's uneaten lawns."),
    })
    // Options that name no house rule stay as they are, so that an older version opens their record.
    .overwrite((given) =>
      ['preset', ...Object.keys(GOOSE)].some((name) => name in given)
        ? { ...given, ...variantOf(given), ...(given.lawns && { lawns: given.lawns }) }
        : given,
    ),
);

export const placing = z
  .strictObject({
    lawns: z.array(z.string().max(100)).max(50).optional().describe('Every lawn: A1-D1, F5.'),
    grid: z.array(z.string().max(100)).max(50).optional().describe('Every row, of # and .'),
    random: z.literal(true).optional().describe('A layout drawn evenly from all legal ones.'),
  })
  .describe('Exactly one of lawns, grid and random.');

const salvoCells = z
  .array(typedCell)
  .max(100)
  .describe('A salvo: as many cells as the `salvo` of the yard in your view.');

export const firing = z
  .strictObject({ cell: typedCell.optional(), cells: salvoCells.optional() })
  .refine(({ cell, cells }) => (cell === undefined) !== (cells === undefined), {
    path: ['cell'],
    message: 'must be left out if "cells" is given',
  })
  .describe('Exactly one of cell and cells.');

export const planning = z.strictObject({
  cells: z.array(typedCell).max(100).describe('Up to 20 cells, in order. None drops the plan.'),
  finish: z.boolean().optional().describe('After a Bite, eat that lawn and carry on.'),
});

export const move = z.lazy(() =>
  z.discriminatedUnion('type', [
    placing.extend({ type: z.literal('place') }),
    z.strictObject({ cell: typedCell, type: z.literal('fire') }),
    planning.extend({ type: z.literal('plan') }),
    z.strictObject({ cells: salvoCells, type: z.literal('salvo') }),
  ]),
);

export const orders = z.lazy(() =>
  z.strictObject({
    layout: layout.optional(),
    plan: z
      .strictObject({
        cells: z.array(cellName).max(MAX_PLANNED_SHOTS),
        finish: z.boolean(),
        fired: cellName.optional(),
        pausedAtMisses: z.int().min(0).optional(),
      })
      .optional(),
    firedByPlan: z
      .array(cellName)
      .max(BOUNDS.side.max ** 2)
      .optional(),
  }),
);

export const event = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('placed'), seat }),
    z
      .object({ type: z.literal('laid'), seat, lawns: layout })
      .describe('A layout has become final. Told to its owner alone.'),
    z.object({ type: z.literal('began'), first: seat }),
    z.object({
      type: z.literal('shot'),
      seat: seat.describe('Who fired.'),
      cell: cellName,
      result: shotResult,
      lawn: lawnName.optional().describe('The whole lawn, with Ate.'),
    }),
    z
      .object({
        type: z.literal('salvo'),
        seat,
        cells: z.array(cellName).min(1).max(BOUNDS.lawns.max),
      })
      .describe('A `shot` follows for each cell, up to the one that ends the game.'),
    z.object({ type: z.literal('revealed') }).describe('The game is over, and both yards show.'),
  ]),
);

const yard = () =>
  z.object({
    grid: z
      .array(z.string())
      .describe(
        'The rows: . unknown or empty, # lawn, o missed, x bitten, X eaten, ~ surely empty.',
      ),
    placed: z.boolean(),
    lawns: z.array(lawnName).describe('The lawns that you know whole: your own, and eaten ones.'),
    uneaten: z.array(z.int()).describe('The lengths of the lawns not yet eaten.'),
    lastShots: z.array(cellName).describe("The latest turn's shots at this yard, in order."),
    turns: z.int().describe('How many turns of shooting at this yard have passed.'),
    salvo: z
      .int()
      .optional()
      .describe('In a game of salvos: the cells in the next one at this yard.'),
  });

export const view = z.lazy(() =>
  z.object({
    phase: z.enum(['placing', 'shooting', 'over']),
    yards: z.array(yard()).describe('One for each seat.'),
    plan: z
      .object({ cells: z.array(cellName), finish: z.boolean(), paused: z.boolean() })
      .nullable()
      .describe('Your own planned shots.'),
    firedByPlan: z
      .array(cellName)
      .optional()
      .describe('Until the game ends: those of your shots that a plan fired, in order, if any.'),
  }),
);
