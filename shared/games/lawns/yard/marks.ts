import { range } from '../../../engine/core/lists.ts';
import type { Size, Variant } from '../variant.ts';
import { cornersOf, ROW, sidesOf, type Cell } from './cell.ts';

/** The characters of a yard's grid. */
export const MARK = {
  unknown: '.',
  lawn: '#',
  missed: 'o',
  bitten: 'x',
  eaten: 'X',
  empty: '~',
} as const;

/** A grid's rows, each padded with spaces, in one string, so that a cell is an index into it. */
export type Marks = string;

export const marksOf = ({ grid }: { grid: readonly string[] }): Marks =>
  grid.map((row) => row.padEnd(ROW)).join('');

export const gridOf = (marks: Marks, { width, height }: Size) =>
  range(height).map((row) => marks.slice(row * ROW, row * ROW + width));

export const unknownYard = ({ width, height }: Size): Marks =>
  MARK.unknown.repeat(width).padEnd(ROW).repeat(height);

export function cellsMarked(marks: Marks, mark: string): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

export function withMark(marks: Marks, cells: readonly Cell[], mark: string): Marks {
  return cells.reduce((next, cell) => next.slice(0, cell) + mark + next.slice(cell + 1), marks);
}

/** The obvious shots after a Bite: beside it, and in line once there are two. */
export function finishingShots(marks: Marks, { touching }: Variant): Cell[] {
  const bitten = cellsMarked(marks, MARK.bitten);
  const beside = [...new Set(bitten.flatMap(sidesOf))].filter(
    (cell) => marks[cell] === MARK.unknown,
  );
  if (touching === 'never') {
    const ruledOut = new Set(bitten.flatMap(cornersOf));
    return beside.filter((cell) => !ruledOut.has(cell));
  }
  // Two bites in a row may be of two lawns, which shows only when both ends have missed.
  const goesOn = (cell: Cell, bite: Cell) =>
    bitten.includes(bite) &&
    sidesOf(bite).some((far) => far + cell === 2 * bite && bitten.includes(far));
  const inLine = beside.filter((cell) => sidesOf(cell).some((bite) => goesOn(cell, bite)));
  return inLine.length > 0 ? inLine : beside;
}
