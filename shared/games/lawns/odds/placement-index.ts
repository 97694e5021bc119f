import { at, range } from '../../../engine/core/lists.ts';
import type { Target } from '../target.ts';
import { perLayouts } from '../variant.ts';
import { isOnYard, pointOf, ROW, sidesOf, type Cell } from '../yard/cell.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { placesByLawn, type Place } from '../yard/random-layout.ts';
import {
  add,
  addAll,
  noPlaces,
  placeId,
  remove,
  removeAll,
  type PlaceId,
  type PlaceSet,
} from './place-set.ts';

export interface IndexedPlace extends Place {
  id: PlaceId;
  /** The places that overlap this one, or touch it where they may not. */
  clashes: PlaceSet;
}

/** Every place where a lawn can lie, indexed by the cells that it covers and borders. */
export interface PlacementIndex {
  places: IndexedPlace[];
  byId: IndexedPlace[];
  all: PlaceSet;
  /** By cell. */
  cells: { places: IndexedPlace[]; covering: PlaceSet; bordering: PlaceSet; sides: Cell[] }[];
}

/** Made on first use, so that games between people do not pay for it. */
export const placementIndex = perLayouts((variant): PlacementIndex => {
  const byLength = [...new Set(placesByLawn(variant))].reverse();
  const most = Math.max(...byLength.map(({ length }) => length));
  const all = noPlaces(most);
  const places = byLength.flatMap((ofALength) =>
    ofALength.map(({ lawn, cells, border }, index) => {
      return { lawn, cells, border, id: placeId(all, lawn.length, index), clashes: noPlaces(most) };
    }),
  );
  const byId: IndexedPlace[] = [];
  const cells: PlacementIndex['cells'] = range(variant.height * ROW).map((cell) => {
    const sides = sidesOf(cell).filter((side) => isOnYard(pointOf(side), variant));
    return { places: [], covering: noPlaces(most), bordering: noPlaces(most), sides };
  });
  for (const place of places) {
    byId[place.id] = place;
    add(all, place.id);
    for (const cell of place.border) add(at(cells, cell).bordering, place.id);
    for (const cell of place.cells) {
      at(cells, cell).places.push(place);
      add(at(cells, cell).covering, place.id);
    }
  }
  for (const place of places) {
    for (const cell of [...place.cells, ...place.border]) {
      addAll(place.clashes, at(cells, cell).covering);
    }
  }
  return { places, byId, all, cells };
});

/** The places where an uneaten lawn could lie, each judged by itself. */
export function openPlaces({ variant, marks }: Target, among?: PlaceSet): PlaceSet {
  const index = placementIndex(variant);
  const open = (among ?? index.all).slice();
  for (const mark of [MARK.missed, MARK.eaten, MARK.empty]) {
    for (const cell of cellsMarked(marks, mark)) removeAll(open, at(index.cells, cell).covering);
  }
  for (const bite of cellsMarked(marks, MARK.bitten)) {
    const { places, bordering } = at(index.cells, bite);
    removeAll(open, bordering);
    // A lawn that is bitten all over would have been eaten.
    for (const { id, cells } of places) {
      if (cells.every((cell) => marks[cell] === MARK.bitten)) remove(open, id);
    }
  }
  return open;
}
