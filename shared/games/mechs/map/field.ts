import { GROUND, MAPS, type MapData, type MapName } from './maps.ts';
import { columnOf, rowOf, tileAt, type Tile } from './tile.ts';

/** A whole map, ready for looking things up. */
export interface Field {
  rows: string[];
  width: number;
  height: number;
  /** Every tile, row by row, walls too. */
  tiles: Tile[];
  /** What it costs to enter each tile that is no wall. */
  costs: Map<Tile, number>;
  /** For every tile, those that share a side with it and are no walls. */
  sides: Map<Tile, Tile[]>;
  /** By seat. */
  starts: Tile[][];
}

const COSTS: Record<string, number> = { [GROUND.open]: 1, [GROUND.rubble]: 2 };
// prettier-ignore
const SIDES = [[0, -1], [-1, 0], [1, 0], [0, 1]] as const;

export function makeField({ half, starts }: MapData): Field {
  const rows = [...half, ...half.map((row) => [...row].reverse().join('')).reverse()];
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const costs = new Map<Tile, number>();
  const tiles = rows.flatMap((grounds, row) =>
    [...grounds].map((ground, column) => {
      const [tile, cost] = [tileAt(column, row), COSTS[ground]];
      if (cost) costs.set(tile, cost);
      return tile;
    }),
  );
  const beside = (tile: Tile) =>
    SIDES.map(([right, down]) => tileAt(columnOf(tile) + right, rowOf(tile) + down));
  const sides = new Map(tiles.map((tile) => [tile, beside(tile).filter((t) => costs.has(t))]));
  const turned = (tile: Tile) => tileAt(width - 1 - columnOf(tile), height - 1 - rowOf(tile));
  return { rows, width, height, tiles, costs, sides, starts: [starts.map(turned), starts] };
}

const fields: Partial<Record<MapName, Field>> = {};

export const fieldOf = (name: MapName) => (fields[name] ??= makeField(MAPS[name]));

export const sidesOf = (field: Field, tile: Tile) => field.sides.get(tile) ?? [];
