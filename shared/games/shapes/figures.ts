import { message } from '../../messages/message.ts';
import { pointName } from '../coordinates.ts';

export { columnName } from '../coordinates.ts';

// A difficulty takes the first few of each list, so those that differ most come first.
export const SHAPES = ['ellipse', 'rectangle', 'triangle', 'star', 'diamond', 'cross'] as const;
export const SIZES = ['large', 'small', 'medium'] as const;
// prettier-ignore
export const COLOURS = [
  'blue', 'yellow', 'red', 'green', 'purple', 'orange', 'teal', 'pink',
] as const;

export const COLUMNS = 5;
export const ROWS = 6;
export const SLOTS = COLUMNS * ROWS;

/** How many steps a figure may sit from the centre of its slot, each way. */
export const MOST_OFF_CENTRE = 2;

export const figuresOnLevel = (level: number) => 4 + 2 * level;

/** Slot 0 is A1, 4 is E1 and 29 is E6. */
export const slotName = (slot: number) =>
  pointName({ column: slot % COLUMNS, row: Math.floor(slot / COLUMNS) });

export const figureName = ({ size, colour, shape }: Record<'size' | 'colour' | 'shape', string>) =>
  message('shapes.figure', { size, colour, shape });
