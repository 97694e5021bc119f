import { at, range } from '../../engine/lists.ts';
import { illegal, quote, Refusal } from '../../engine/refusal.ts';

export const SIZE = 10;

/** 0 is A1, 9 is J1 and 99 is J10. */
export type Cell = number;

/** Counted from 0. Unlike a cell, a point may lie off the yard. */
export interface Point {
  column: number;
  row: number;
}

export const ALL_CELLS: readonly Cell[] = range(SIZE * SIZE);

export const cellAt = ({ column, row }: Point): Cell => row * SIZE + column;

export const pointOf = (cell: Cell): Point => ({
  column: cell % SIZE,
  row: Math.floor(cell / SIZE),
});

export const isOnYard = ({ column, row }: Point) =>
  column >= 0 && column < SIZE && row >= 0 && row < SIZE;

export const columnName = (column: number) => String.fromCharCode(65 + column);

export const pointName = ({ column, row }: Point) => `${columnName(column)}${row + 1}`;

export const cellName = (cell: Cell) => pointName(pointOf(cell));

/** The inverse of `cellName`, for names that the rules wrote. People's go to `parseCell`. */
export const cellNamed = (name: string): Cell =>
  (Number(name.slice(1)) - 1) * SIZE + name.charCodeAt(0) - 65;

function neighbours(steps: [number, number][]): (cell: Cell) => readonly Cell[] {
  const table = ALL_CELLS.map(pointOf).map(({ column, row }) =>
    steps
      .map(([right, down]) => ({ column: column + right, row: row + down }))
      .filter(isOnYard)
      .map(cellAt),
  );
  return (cell) => at(table, cell);
}

// prettier-ignore
const SIDES: [number, number][] = [[0, -1], [-1, 0], [1, 0], [0, 1]];
// prettier-ignore
const CORNERS: [number, number][] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

export const sidesOf = neighbours(SIDES);
export const cornersOf = neighbours(CORNERS);
export const around = neighbours([...SIDES, ...CORNERS]);

const LETTER_FIRST = /^([a-z])[\s,\p{Pd}]*(\d{1,3})$/iu;
const NUMBER_FIRST = /^(\d{1,3})[\s,\p{Pd}]*([a-z])$/iu;

/** Reads `B7`, `b 7`, `7B` and the like, without asking whether it is on the yard. */
export function parsePoint(text: string): Point | Refusal {
  // Phone keyboards type full-width letters and digits.
  const plain = text.normalize('NFKC').trim();
  const letterFirst = LETTER_FIRST.exec(plain);
  const numberFirst = NUMBER_FIRST.exec(plain);
  const letter = letterFirst?.[1] ?? numberFirst?.[2];
  const number = letterFirst?.[2] ?? numberFirst?.[1];
  if (letter && number) {
    return { column: letter.toUpperCase().charCodeAt(0) - 65, row: Number(number) - 1 };
  }
  // Cyrillic В looks like the second Latin letter and is the third in its own alphabet.
  const problem = /\p{Script=Cyrillic}/u.test(plain)
    ? 'has a Cyrillic letter, which could mean more than one column. Write a Latin letter'
    : 'is not a cell. Write a letter';
  return illegal(
    'bad-cell',
    `${quote(text)} ${problem} from A to J and a number from 1 to 10, as in B7.`,
  );
}

export const YARD_BOUNDS = 'columns run from A to J and rows from 1 to 10';

export function parseCell(text: string): Cell | Refusal {
  const point = parsePoint(text);
  if (point instanceof Refusal) return point;
  if (isOnYard(point)) return cellAt(point);
  return illegal('bad-cell', `${pointName(point)} is off the yard: ${YARD_BOUNDS}.`);
}
