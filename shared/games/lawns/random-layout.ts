import { pick, type Random } from '../../engine/random.ts';
import { ALL_CELLS, pointOf, SIZE, type Cell } from './cell.ts';
import { borderOf, cellsOf, LENGTHS, type Lawn } from './lawn.ts';
import { inOrder } from './layout.ts';

/** One way for a lawn to lie on the yard. */
export interface Place {
  lawn: Lawn;
  cells: Cell[];
  border: Cell[];
}

const placesByLength = new Map<number, Place[]>();

export function placesFor(length: number): readonly Place[] {
  let places = placesByLength.get(length);
  if (!places) {
    places = (length === 1 ? [false] : [false, true])
      .flatMap((down) => ALL_CELLS.map((cell) => ({ ...pointOf(cell), length, down })))
      .filter((lawn) => (lawn.down ? lawn.row : lawn.column) + length <= SIZE)
      .map((lawn) => ({ lawn, cells: cellsOf(lawn), border: borderOf(cellsOf(lawn)) }));
    placesByLength.set(length, places);
  }
  return places;
}

/**
 * Uniform over all legal layouts. Any clash starts the whole layout again, about 4,000 times on
 * average, because retrying only the clashing lawn would favour some layouts over others.
 */
export function randomLayout(random: Random): Lawn[] {
  const choices = LENGTHS.map(placesFor);
  // A cell is blocked if it holds the number of this attempt, which saves clearing the yard.
  const blockedIn = new Uint32Array(ALL_CELLS.length);
  for (let attempt = 1; ; attempt++) {
    const lawns: Lawn[] = [];
    for (const places of choices) {
      const { lawn, cells, border } = pick(places, random);
      if (cells.some((cell) => blockedIn[cell] === attempt)) break;
      for (const cell of cells) blockedIn[cell] = attempt;
      for (const cell of border) blockedIn[cell] = attempt;
      lawns.push(lawn);
    }
    if (lawns.length === LENGTHS.length) return inOrder(lawns);
  }
}
