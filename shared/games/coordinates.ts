/** A place on a grid, counted from 0 at the top left. It may lie off the grid. */
export interface Point {
  column: number;
  row: number;
}

export const columnName = (column: number) => String.fromCharCode(65 + column);

/** A letter for the column and a number for the row: A1 is at the top left. */
export const pointName = ({ column, row }: Point) => `${columnName(column)}${row + 1}`;

const LETTER_FIRST = /^(?<letter>[A-Z])[\s,\p{Pd}]*(?<number>\d{1,3})$/u;
const NUMBER_FIRST = /^(?<number>\d{1,3})[\s,\p{Pd}]*(?<letter>[A-Z])$/u;

/** Reads `B7`, `b 7`, `7B`, `B07` and the like. */
export function readPoint(text: string): Point | null {
  // Phone keyboards type full-width letters and digits.
  const plain = text.normalize('NFKC').trim().toUpperCase();
  const { letter, number } = (LETTER_FIRST.exec(plain) ?? NUMBER_FIRST.exec(plain))?.groups ?? {};
  return letter ? { column: letter.charCodeAt(0) - 65, row: Number(number) - 1 } : null;
}
