import { at, range } from '../../../engine/core/lists.ts';
import { ALL_CELLS, around, type Cell } from '../cell.ts';
import { cellsMarked, MARK, type Marks } from '../marks.ts';
import { placesFor, type Place } from '../random-layout.ts';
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

export interface ChartedPlace extends Place {
  id: PlaceId;
  /** The places that overlap or touch this one. */
  clashes: PlaceSet;
}

/** Every place where a lawn can lie, and how places and cells bear on each other. */
interface Atlas {
  places: ChartedPlace[];
  byId: ChartedPlace[];
  all: PlaceSet;
  /** By cell. */
  cells: { places: ChartedPlace[]; covering: PlaceSet; touching: PlaceSet }[];
}

let charted: Atlas | undefined;

/** Made on first use, so that games between people do not pay for it. */
export const atlas = () => (charted ??= chart());

function chart(): Atlas {
  const places = range(LONGEST).flatMap((shorter) =>
    placesFor(shorter + 1).map(({ lawn, cells, border }, index) => {
      return { lawn, cells, border, id: placeId(lawn.length, index), clashes: noPlaces() };
    }),
  );
  const byId: ChartedPlace[] = [];
  const all = noPlaces();
  const cells: Atlas['cells'] = ALL_CELLS.map(() => {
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
export function openPlaces(marks: Marks, among = atlas().all): PlaceSet {
  const open = among.slice();
  atlas().cells.forEach(({ covering }, cell) => {
    if (marks[cell] !== MARK.unknown && marks[cell] !== MARK.bitten) removeAll(open, covering);
  });
  for (const bite of cellsMarked(marks, MARK.bitten)) {
    const { places, touching } = at(atlas().cells, bite);
    removeAll(open, touching);
    // A lawn that is bitten all over would have been eaten.
    for (const { id, cells } of places) {
      if (cells.every((cell) => marks[cell] === MARK.bitten)) remove(open, id);
    }
  }
  return open;
}

export const isOnRim = (cell: Cell) => around(cell).length < 8;
