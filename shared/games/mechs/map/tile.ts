import { pointName } from '../../coordinates.ts';

export { columnName as columnLetter } from '../../coordinates.ts';

/** Its name, such as C4. */
export type Tile = string;

/** Columns and rows are counted from 0. */
export const tileAt = (column: number, row: number): Tile => pointName({ column, row });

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
