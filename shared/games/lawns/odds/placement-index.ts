import { at, range } from '../../../engine/core/lists.ts';
import { ALL_CELLS, around, type Cell } from '../yard/cell.ts';
import { cellsMarked, MARK, type Marks } from '../yard/marks.ts';
import { placesFor, type Place } from '../yard/random-layout.ts';
import {
  add,
  addAll,
  LONGEST,
  noPlaces,
  placeId,
  remove,
  removeAll,
  type PlaceId,
  type PlaceSet,
} from './place-set.ts';

export interface IndexedPlace extends Place {
  id: PlaceId;
  /** The places that overlap or touch this one. */
  clashes: PlaceSet;
}

/** Every place where a lawn can lie, indexed by the cells that it covers and touches. */
interface PlacementIndex {
  places: IndexedPlace[];
  byId: IndexedPlace[];
  all: PlaceSet;
  /** By cell. */
  cells: { places: IndexedPlace[]; covering: PlaceSet; touching: PlaceSet }[];
}

let charted: PlacementIndex | undefined;

/** Made on first use, so that games between people do not pay for it. */
export const placementIndex = () => (charted ??= chart());

function chart(): PlacementIndex {
  const places = range(LONGEST).flatMap((shorter) =>
    placesFor(shorter + 1).map(({ lawn, cells, border }, index) => {
      return { lawn, cells, border, id: placeId(lawn.length, index), clashes: noPlaces() };
    }),
  );
  const byId: IndexedPlace[] = [];
  const all = noPlaces();
  const cells: PlacementIndex['cells'] = ALL_CELLS.map(() => {
    return { places: [], covering: noPlaces(), touching: noPlaces() };
  });
  for (const place of places) {
    byId[place.id] = place;
    add(all, place.id);
    for (const cell of place.border) add(at(cells, cell).touching, place.id);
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
}

/** The places where an uneaten lawn could lie, each judged by itself. */
export function openPlaces(marks: Marks, among = placementIndex().all): PlaceSet {
  const open = among.slice();
  placementIndex().cells.forEach(({ covering }, cell) => {
    if (marks[cell] !== MARK.unknown && marks[cell] !== MARK.bitten) removeAll(open, covering);
  });
  for (const bite of cellsMarked(marks, MARK.bitten)) {
    const { places, touching } = at(placementIndex().cells, bite);
    removeAll(open, touching);
    // A lawn that is bitten all over would have been eaten.
    for (const { id, cells } of places) {
      if (cells.every((cell) => marks[cell] === MARK.bitten)) remove(open, id);
    }
  }
  return open;
}

export const isOnRim = (cell: Cell) => around(cell).length < 8;
