import { pick, seeded, type Random } from '../../../engine/core/random.ts';
import { perLayouts, type Variant } from '../variant.ts';
import { allCells, pointOf, ROW, type Cell } from './cell.ts';
import { inOrder, borderOf, cellsOf, type Lawn } from './lawn.ts';

/** One way for a lawn to lie on the yard. */
export interface Place {
  lawn: Lawn;
  cells: Cell[];
  border: Cell[];
}

/** For each of the variant's lawns, its places on an empty yard. Equal lawns share one list. */
export const placesByLawn = perLayouts((variant): (readonly Place[])[] => {
  const placesFor = (length: number) =>
    (length === 1 ? [false] : [false, true])
      .flatMap((down) => allCells(variant).map((cell) => ({ ...pointOf(cell), length, down })))
      .filter(({ down, row, column }) =>
        down ? row + length <= variant.height : column + length <= variant.width,
      )
      .map((lawn) => {
        const cells = cellsOf(lawn);
        return { lawn, cells, border: borderOf(cells, variant) };
      });
  const byLength = new Map([...new Set(variant.lawns)].map((n) => [n, placesFor(n)]));
  return variant.lawns.map((length) => byLength.get(length) ?? []);
});

/** Tells which places are free beside those that have been laid. */
export class Ground {
  /** A cell is taken if it holds `#round`, so that clearing the ground takes one step. */
  readonly #taken = new Int32Array(ROW * ROW);
  #round = 1;

  constructor(laid: readonly Place[] = []) {
    for (const place of laid) this.lay(place);
  }

  isTaken(cell: Cell): boolean {
    return this.#taken[cell] === this.#round;
  }

  isFree({ cells }: Place): boolean {
    for (const cell of cells) if (this.isTaken(cell)) return false;
    return true;
  }

  lay({ cells, border }: Place): void {
    for (const cell of cells) this.#taken[cell] = this.#round;
    for (const cell of border) this.#taken[cell] = this.#round;
  }

  clear(): void {
    this.#round++;
  }
}

type Choose = (places: readonly Place[], ground: Ground) => Place | undefined;

/** Tries for a layout, and starts again whenever `choose` finds no place for a lawn. */
function* layouts(variant: Variant, tries: number, choose: Choose): Generator<Place[], undefined> {
  const lawns = placesByLawn(variant);
  const ground = new Ground();
  for (let tried = 0; tried < tries; tried++) {
    const laid: Place[] = [];
    ground.clear();
    for (const places of lawns) {
      const place = choose(places, ground);
      if (!place) break;
      ground.lay(place);
      laid.push(place);
    }
    if (laid.length === lawns.length) yield laid;
  }
}

/** Gives up at any clash, because trying only that lawn again would favour some layouts. */
const blindly =
  (random: Random): Choose =>
  (places, ground) => {
    const place = pick(places, random);
    return ground.isFree(place) ? place : undefined;
  };

const amongFree =
  (random: Random): Choose =>
  (places, ground) => {
    const free = places.filter((place) => ground.isFree(place));
    return free.length > 0 ? pick(free, random) : undefined;
  };

/** The default rules take 4,000 blind tries on average. */
const TRIES = { blind: 100_000, amongFree: 3000, atSetUp: 600 };
const FOUND_AT_SET_UP = 6;

/** A layout that is known to exist, unless the lawns fit so rarely that they are refused. */
const sampleLayout = perLayouts((variant) => {
  let found = 0;
  for (const layout of layouts(variant, TRIES.atSetUp, amongFree(seeded(0)))) {
    if (++found === FOUND_AT_SET_UP) return layout;
  }
  return null;
});

export const hasRoomForLawns = (variant: Variant) => sampleLayout(variant) !== null;

/** Quick, but not uniform: each lawn goes to any of the places that are still free. */
export function anyLayout(variant: Variant, random: Random): Place[] {
  const layout =
    layouts(variant, TRIES.amongFree, amongFree(random)).next().value ?? sampleLayout(variant);
  if (!layout) throw new RangeError('These lawns do not fit in this yard.');
  return layout;
}

export const lawnsAt = (places: readonly Place[]) => inOrder(places.map(({ lawn }) => lawn));

/** Uniform over all legal layouts, unless the yard is too crowded for blind tries to find one. */
export const randomLayout = (variant: Variant, random: Random): Lawn[] =>
  lawnsAt(
    layouts(variant, TRIES.blind, blindly(random)).next().value ?? anyLayout(variant, random),
  );
