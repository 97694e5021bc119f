/** A letter for the column and a number for the row: A1 is at the top left. */
export type Tile = string;

export const columnLetter = (column: number) => String.fromCharCode(65 + column);

/** Columns and rows are counted from 0. */
export const tileAt = (column: number, row: number): Tile => `${columnLetter(column)}${row + 1}`;

export const columnOf = (tile: Tile) => tile.charCodeAt(0) - 65;

export const rowOf = (tile: Tile) => Number(tile.slice(1)) - 1;

const across = (one: Tile, other: Tile) => Math.abs(columnOf(one) - columnOf(other));
const down = (one: Tile, other: Tile) => Math.abs(rowOf(one) - rowOf(other));

/** Across and down, whatever stands in the way. */
export const stepsBetween = (one: Tile, other: Tile) => across(one, other) + down(one, other);

export const straightLine = (one: Tile, other: Tile) =>
  Math.hypot(across(one, other), down(one, other));

export const shareASide = (one: Tile, other: Tile) => stepsBetween(one, other) === 1;

/** Whether a tile is among the 3 × 3 around `centre`. */
export const isAround = (centre: Tile, tile: Tile) =>
  across(centre, tile) <= 1 && down(centre, tile) <= 1;

/** Reads `C4`, `c 4`, `4C`, `C04` and the like, without asking whether it is on the map. */
export function parseTile(text: string): Tile | null {
  const bare = text.normalize('NFKC').toUpperCase().trim();
  const groups =
    /^(?<letter>[A-Z])[\s,\p{Pd}]*(?<row>\d{1,3})$/u.exec(bare)?.groups ??
    /^(?<row>\d{1,3})[\s,\p{Pd}]*(?<letter>[A-Z])$/u.exec(bare)?.groups;
  return groups ? `${groups.letter}${Number(groups.row)}` : null;
}
