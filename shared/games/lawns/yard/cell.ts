import { range } from '../../../engine/core/lists.ts';
import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { message } from '../../../messages/message.ts';
import { quote } from '../../../text/quote.ts';
import { columnName, pointName, readPoint, type Point } from '../../coordinates.ts';
import { BOUNDS, type Size } from '../variant.ts';

export { columnName, pointName, type Point } from '../../coordinates.ts';

export const MAX_PLANNED_SHOTS = 20;

/** How far the numbers of two cells differ if one is below the other. */
export const ROW = BOUNDS.side.max;

export const LARGEST_YARD: Size = { width: ROW, height: ROW };

/**
 * Numbered as on the largest yard, so that a cell has one number under all rules: 0 is A1, 1 is B1
 * and 15 is A2.
 */
export type Cell = number;

/** Row by row. */
export const allCells = ({ width, height }: Size): Cell[] =>
  range(height * ROW).filter((cell) => cell % ROW < width);

export const cellAt = ({ column, row }: Point): Cell => row * ROW + column;

export const pointOf = (cell: Cell): Point => ({
  column: cell % ROW,
  row: Math.floor(cell / ROW),
});

export const isOnYard = ({ column, row }: Point, { width, height }: Size) =>
  column >= 0 && column < width && row >= 0 && row < height;

export function isOnRim(cell: Cell, { width, height }: Size): boolean {
  const { column, row } = pointOf(cell);
  return column === 0 || row === 0 || column === width - 1 || row === height - 1;
}

export const cellName = (cell: Cell) => pointName(pointOf(cell));

/** The inverse of `cellName`, for names that the rules wrote. People's go to `parseCell`. */
export const cellNamed = (name: string): Cell =>
  (Number(name.slice(1)) - 1) * ROW + name.charCodeAt(0) - 65;

/** On the largest yard, so some may lie beyond a smaller one. */
function neighbours(steps: [number, number][]): (cell: Cell) => readonly Cell[] {
  const known: Cell[][] = [];
  const find = ({ column, row }: Point) =>
    steps
      .map(([right, down]) => ({ column: column + right, row: row + down }))
      .filter((point) => isOnYard(point, LARGEST_YARD))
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
export function parsePoint(text: string, size: Size): Point | Refusal {
  const point = readPoint(text);
  if (point) return point;
  // Cyrillic В looks like the Latin B but is the third letter of its alphabet, so it is ambiguous.
  const fault = /\p{Script=Cyrillic}/u.test(text) ? 'cyrillic' : 'unreadable';
  return illegal(
    'bad-cell',
    message(`lawnsRefusals.cell.${fault}`, { text: quote(text), ...boundsOf(size) }),
  );
}

/** A yard's last column and row, for a sentence. */
export const boundsOf = ({ width, height }: Size) => ({ last: columnName(width - 1), height });

export const offYard = (name: string, size: Size) =>
  message('lawnsRefusals.cell.offYard', { name, ...boundsOf(size) });

export function parseCell(text: string, size: Size): Cell | Refusal {
  const point = parsePoint(text, size);
  if (point instanceof Refusal) return point;
  if (isOnYard(point, size)) return cellAt(point);
  return illegal('bad-cell', offYard(pointName(point), size));
}

export function parseCells(texts: readonly string[], size: Size): Cell[] | Refusal {
  const cells = texts.map((text) => parseCell(text, size));
  return cells.find((cell) => cell instanceof Refusal) ?? (cells as Cell[]);
}
