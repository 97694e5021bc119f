import { at, range } from '../../../engine/core/lists.ts';
import { fraction, type Random } from '../../../engine/core/random.ts';
import type { Target } from '../target.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { countOfLength, has, LONGEST, nthOfLength, removeAll, type PlaceSet } from './place-set.ts';
import { placementIndex, openPlaces, type IndexedPlace } from './placement-index.ts';

/**
 * Stepping by an irrational number for each lawn spreads the draws more evenly than chance does.
 */
const STRIDES = Float64Array.from(
  [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47],
  (n) => Math.sqrt(n) % 1,
);

/**
 * Draws layouts of the uneaten lawns that fit a target, one lawn after another: first over the
 * bites, then longest first. That favours some layouts, and each draw's weight makes up for it.
 */
export class Sampler {
  /** The latest draw. */
  readonly layout: IndexedPlace[] = [];
  /** The places that were free for its last lawn. */
  readonly free: PlaceSet;
  /** How many lawns at its end are unbitten and of one length, and so could swap places. */
  alike = 0;

  private readonly byId: IndexedPlace[];
  private readonly open: PlaceSet;
  private readonly bites: { covering: PlaceSet; places: IndexedPlace[] }[];
  /** By length. */
  private readonly uneaten: number[];
  private readonly unplaced: number[];
  private readonly dials: Float64Array;
  private placed = 0;

  constructor(
    private readonly target: Target,
    random: Random,
    among?: PlaceSet,
  ) {
    const index = placementIndex(target.variant);
    this.byId = index.byId;
    this.open = openPlaces(target, among);
    this.free = this.open.slice();
    this.bites = cellsMarked(target.marks, MARK.bitten).map((cell) => {
      const { covering, places } = at(index.cells, cell);
      return { covering, places: places.filter(({ id }) => has(this.open, id)) };
    });
    this.uneaten = range(LONGEST + 1).map((n) => target.uneaten.filter((m) => m === n).length);
    this.unplaced = [...this.uneaten];
    this.dials = Float64Array.from(target.variant.lawns, () => fraction(random));
  }

  /** The weight of a new draw, or 0 at a dead end. Its mean is the number of layouts that fit. */
  draw(): number {
    const { free, unplaced, uneaten, byId } = this;
    free.set(this.open);
    for (let length = 1; length <= LONGEST; length++) unplaced[length] = uneaten[length] ?? 0;
    this.placed = 0;
    this.alike = 0;

    let weight = this.coverBites();
    for (let length: number = LONGEST; length >= 1 && weight > 0; length--) {
      for (let nth = 1; nth <= (unplaced[length] ?? 0); nth++) {
        const choices = countOfLength(free, length);
        const place = choices > 0 && byId[nthOfLength(free, length, this.choose(choices))];
        if (!place) return 0;
        this.put(place, length);
        // Lawns of one length make the same layout in any order.
        weight *= choices / nth;
        this.alike = nth;
      }
    }
    return weight;
  }

  private coverBites(): number {
    let weight = 1;
    for (const { covering, places } of this.bites) {
      if (this.isCovered(covering)) continue;
      const choices = places.filter(
        ({ id, cells }) => has(this.free, id) && this.unplaced[cells.length] !== 0,
      );
      const place = choices[this.choose(choices.length)];
      if (!place) return 0;
      this.put(place, LONGEST);
      this.unplaced[place.cells.length] = (this.unplaced[place.cells.length] ?? 0) - 1;
      weight *= choices.length;
    }
    return weight;
  }

  private isCovered(covering: PlaceSet): boolean {
    for (let index = 0; index < this.placed; index++) {
      if (has(covering, this.layout[index]?.id ?? 0)) return true;
    }
    return false;
  }

  private put(place: IndexedPlace, longestToCome: number): void {
    this.layout[this.placed++] = place;
    if (this.placed < this.target.uneaten.length) {
      removeAll(this.free, place.clashes, longestToCome);
    }
  }

  private choose(choices: number): number {
    const turned = (this.dials[this.placed] ?? 0) + (STRIDES[this.placed] ?? 0);
    const dial = turned - Math.floor(turned);
    this.dials[this.placed] = dial;
    return Math.floor(dial * choices);
  }
}
