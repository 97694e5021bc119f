import * as z from 'zod';

// Schemas that the engine, the API and several kinds of game have in common.

export const seatNumber = z.int().min(0).max(5);

/** Stands for a part that each kind of game has its own schema for. */
export const ofItsKind = (id: string) => z.unknown().meta({ id });

export const anyOptions = ofItsKind('Options');

/** The option that says which seat begins. `meaning` says what it begins. */
export const firstOption = <const Seat extends number>(seats: Seat[], meaning: string) =>
  z
    .literal(['random', ...seats])
    .default('random')
    .describe(`${meaning}, or "random" to draw lots.`);

export const hintsOption = z
  .boolean()
  .optional()
  .describe('Allows hints between people. Against the computer they are always allowed.');
