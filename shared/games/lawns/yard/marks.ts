import { ALL_CELLS, cornersOf, sidesOf, type Cell } from './cell.ts';

/** The characters of a yard's grid. */
export const MARK = {
  unknown: '.',
  lawn: '#',
  missed: 'o',
  bitten: 'x',
  eaten: 'X',
  empty: '~',
} as const;

/** A grid's rows joined into one string, so that a cell is an index into it. */
export type Marks = string;

export const marksOf = ({ grid }: { grid: readonly string[] }): Marks => grid.join('');

export const cellsMarked = (marks: Marks, mark: string) =>
  ALL_CELLS.filter((cell) => marks[cell] === mark);

export function withMark(marks: Marks, cells: readonly Cell[], mark: string): Marks {
  return cells.reduce((next, cell) => next.slice(0, cell) + mark + next.slice(cell + 1), marks);
}

/** The obvious shots after a Bite: beside it, and in line once there are two. */
export function finishingShots(marks: Marks): Cell[] {
  const bitten = cellsMarked(marks, MARK.bitten);
  const ruledOut = new Set(bitten.flatMap(cornersOf));
  const beside = new Set(bitten.flatMap(sidesOf));
  return [...beside].filter((cell) => marks[cell] === MARK.unknown && !ruledOut.has(cell));
}
