import { sidesOf, type Field } from './field.ts';
import type { Tile } from './tile.ts';

/** The cheapest way to each tile in reach: its cost, and the tile before. The start is left out. */
export type Reach = Map<Tile, { cost: number; before: Tile }>;

/** Dijkstra's search, with a list of tiles for each cost in place of a heap. */
export function reachFrom(field: Field, start: Tile, points: number, taken: Tile[] = []): Reach {
  const reach: Reach = new Map();
  const byCost: (Tile[] | undefined)[] = [[start]];
  for (let spent = 0; spent < byCost.length && spent < points; spent++) {
    for (const before of byCost[spent] ?? []) {
      for (const tile of sidesOf(field, before)) {
        // A tile costs the same from every side, so the first way to it is the cheapest.
        if (reach.has(tile) || tile === start || taken.includes(tile)) continue;
        const cost = spent + (field.costs.get(tile) ?? Infinity);
        if (cost > points) continue;
        reach.set(tile, { cost, before });
        (byCost[cost] ??= []).push(tile);
      }
    }
  }
  return reach;
}

/** From the start to `end`, both included. */
export function pathTo(reach: Reach, end: Tile): Tile[] {
  const path = [end];
  for (let way = reach.get(end); way; way = reach.get(way.before)) path.unshift(way.before);
  return path;
}
