import { pick, type Random } from '../../../engine/core/random.ts';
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

/** A lawn, and the first column and the first row beyond it. */
function boxOf({ lawn }: Place) {
  const { column, row, length, down } = lawn;
  return {
    lawn,
    column,
    row,
    right: column + (down ? 1 : length),
    below: row + (down ? length : 1),
  };
}

type Box = ReturnType<typeof boxOf>;

const overlapOrTouch = (a: Box, b: Box) =>
  a.column <= b.right && b.column <= a.right && a.row <= b.below && b.row <= a.below;

let boxesByLawn: Box[][] | undefined;

/**
 * Uniform over all legal layouts. Any clash starts the whole layout again, about 4,000 times on
 * average, because retrying only the clashing lawn would favour some layouts over others.
 */
export function randomLayout(random: Random): Lawn[] {
  boxesByLawn ??= LENGTHS.map((length) => placesFor(length).map(boxOf));
  for (;;) {
    const laid: Box[] = [];
    for (const boxes of boxesByLawn) {
      const box = pick(boxes, random);
      if (laid.some((other) => overlapOrTouch(box, other))) break;
      laid.push(box);
    }
    if (laid.length === boxesByLawn.length) return inOrder(laid.map(({ lawn }) => lawn));
  }
}
