import { range } from '../../../engine/core/lists.ts';
import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { quote } from '../../../messages/english.ts';
import { pointName, readPoint, type Point } from '../../coordinates.ts';

export { columnName, pointName, type Point } from '../../coordinates.ts';

export const SIZE = 10;
export const MAX_PLANNED_SHOTS = 20;

/** 0 is A1, 9 is J1 and 99 is J10. */
export type Cell = number;

export const ALL_CELLS: readonly Cell[] = range(SIZE * SIZE);

export const cellAt = ({ column, row }: Point): Cell => row * SIZE + column;

export const pointOf = (cell: Cell): Point => ({
  column: cell % SIZE,
  row: Math.floor(cell / SIZE),
});

export const isOnYard = ({ column, row }: Point) =>
  column >= 0 && column < SIZE && row >= 0 && row < SIZE;

export const cellName = (cell: Cell) => pointName(pointOf(cell));

/** The inverse of `cellName`, for names that the rules wrote. People's go to `parseCell`. */
export const cellNamed = (name: string): Cell =>
  (Number(name.slice(1)) - 1) * SIZE + name.charCodeAt(0) - 65;

function neighbours(steps: [number, number][]): (cell: Cell) => readonly Cell[] {
  const known: Cell[][] = [];
  const find = ({ column, row }: Point) =>
    steps
      .map(([right, down]) => ({ column: column + right, row: row + down }))
      .filter(isOnYard)
      .map(cellAt);
  return (cell) => (known[cell] ??= find(pointOf(cell)));
}

// prettier-ignore
const SIDES: [number, number][] = [[0, -1], [-1, 0], [1, 0], [0, 1]];
// prettier-ignore
const CORNERS: [number, number][] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

export const sidesOf = neighbours(SIDES);
export const cornersOf = neighbours(CORNERS);
export const around = neighbours([...SIDES, ...CORNERS]);

/** A cell as people write it, without asking whether it is on the yard. */
export function parsePoint(text: string): Point | Refusal {
  const point = readPoint(text);
  if (point) return point;
  // Cyrillic В looks like the Latin B but is the third letter of its alphabet, so it is ambiguous.
  const problem = /\p{Script=Cyrillic}/u.test(text)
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
