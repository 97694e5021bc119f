import { range } from '../../../engine/core/lists.ts';
import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { quote } from '../../../messages/english.ts';
import {
  around,
  cellAt,
  cellNamed,
  isOnYard,
  parsePoint,
  pointName,
  pointOf,
  type Cell,
  type Point,
} from './cell.ts';

/** The lengths of a yard's ten lawns. */
export const LENGTHS: readonly number[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** A straight lawn, by its top left end. */
export interface Lawn extends Point {
  length: number;
  down: boolean;
}

export function pointsOf({ column, row, length, down }: Lawn): Point[] {
  return range(length).map((step) =>
    down ? { column, row: row + step } : { column: column + step, row },
  );
}

/** Those of its cells that are on the yard. */
export const cellsOf = (lawn: Lawn): Cell[] => pointsOf(lawn).filter(isOnYard).map(cellAt);

/** The cells that touch a lawn, where no other lawn can be. */
export function borderOf(cells: readonly Cell[]): Cell[] {
  return [...new Set(cells.flatMap(around))].filter((cell) => !cells.includes(cell));
}

export function lawnName(lawn: Lawn): string {
  const [first = lawn, ...rest] = pointsOf(lawn);
  return [first, ...rest.slice(-1)].map(pointName).join('-');
}

/** The inverse of `lawnName`, for names that the rules wrote. People's go to `parseEnds`. */
export function lawnNamed(name: string): Lawn {
  const [first = name, last = first] = name.split('-');
  return lawnBetween(pointOf(cellNamed(first)), pointOf(cellNamed(last)));
}

export const laidLawn = (name: string) => ({ name, cells: cellsOf(lawnNamed(name)) });

export const inLine = (a: Point, b: Point) => a.column === b.column || a.row === b.row;

/** The lawn with these two ends, which are in line. */
export function lawnBetween(a: Point, b: Point): Lawn {
  return {
    column: Math.min(a.column, b.column),
    row: Math.min(a.row, b.row),
    length: Math.abs(a.column - b.column) + Math.abs(a.row - b.row) + 1,
    down: a.row !== b.row,
  };
}

const BETWEEN_ENDS = /\.{2,3}|[…:−\p{Pd}]/gu;
const LONGEST_SPELLING = 60;

/** Reads `A1-D1`, `d1:a1`, `A1..D1`, `F5` and the like, as a lawn's two ends. */
export function parseEnds(text: string): [Point, Point] | Refusal {
  const whole = parsePoint(text);
  if (!(whole instanceof Refusal)) return [whole, whole];

  // A dash may also stand inside a cell, as in b-7, so each one is tried.
  for (const { index, 0: separator } of text.slice(0, LONGEST_SPELLING).matchAll(BETWEEN_ENDS)) {
    const first = parsePoint(text.slice(0, index));
    const last = parsePoint(text.slice(index + separator.length));
    if (!(first instanceof Refusal || last instanceof Refusal)) return [first, last];
  }
  if (/\p{Script=Cyrillic}/u.test(text)) return whole;
  return illegal(
    'bad-cell',
    `${quote(text)} is not a lawn. Write its two ends, as in A1-D1, or its one cell, as in F5.`,
  );
}
