import { columnOf, rowOf, type Tile } from '../../../../shared/games/mechs/map/tile.ts';

/** A tile's side, in the drawing's units. */
export const UNIT = 10;

export const centreOf = (tile: Tile) =>
  [(columnOf(tile) + 0.5) * UNIT, (rowOf(tile) + 0.5) * UNIT] as const;

/** For the CSS property `transform`. */
export const placeAt = (tile: Tile) => `translate(${centreOf(tile).join('px, ')}px)`;

export const lineThrough = (tiles: Tile[]) => `M${tiles.map(centreOf).join('L')}`;

export function squareAround(tile: Tile, side: number) {
  const [x, y] = centreOf(tile);
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
}
