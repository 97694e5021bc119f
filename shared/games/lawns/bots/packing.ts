import { sum } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import { fraction, type Random } from '../../../engine/core/random.ts';
import { ALL_CELLS } from '../yard/cell.ts';
import { LENGTHS, type Lawn } from '../yard/lawn.ts';
import { inOrder } from '../yard/layout.ts';
import { placesFor, type Place } from '../yard/random-layout.ts';

/** A free place for a lawn, and how many cells it would shade that no other lawn does. */
export interface Spot {
  place: Place;
  shade: number;
}

const LONG_LENGTHS = LENGTHS.filter((length) => length > 1);
const SINGLES = LENGTHS.length - LONG_LENGTHS.length;
const MOVING_ROUNDS = 3;

/**
 * Places the long lawns with `choose`, moves each again in three more rounds, and then places the
 * singles with `chooseSingle`. If a lawn has no free place, it starts again.
 */
export function arrange(
  choose: (spots: Spot[], round: number) => Spot | undefined,
  chooseSingle: (spots: Spot[]) => Spot | undefined,
): Lawn[] {
  const placed: Place[] = [];
  for (let round = 0; round <= MOVING_ROUNDS; round++) {
    for (const [index, length] of LONG_LENGTHS.entries()) {
      const spot = choose(spotsFor(length, placed.toSpliced(index, 1)), round);
      if (!spot) return arrange(choose, chooseSingle);
      placed[index] = spot.place;
    }
  }
  for (let single = 0; single < SINGLES; single++) {
    const spot = chooseSingle(spotsFor(1, placed));
    if (!spot) return arrange(choose, chooseSingle);
    placed.push(spot.place);
  }
  return inOrder(placed.map(({ lawn }) => lawn));
}

function spotsFor(length: number, others: Place[]): Spot[] {
  const taken = new Uint8Array(ALL_CELLS.length);
  for (const { cells, border } of others) for (const cell of [...cells, ...border]) taken[cell] = 1;
  const spots: Spot[] = [];
  for (const place of placesFor(length)) {
    if (place.cells.some((cell) => taken[cell])) continue;
    spots.push({ place, shade: place.border.reduce((n, cell) => (taken[cell] ? n : n + 1), 0) });
  }
  return spots;
}

/** The factor by which each cell that a spot shades changes its chance of being chosen. */
const LONG_LAWN_WEIGHT = 1 / 4;
/**
 * Singles lean toward the open field, which good shooters try last. A stronger lean could be
 * exploited.
 */
const SINGLE_WEIGHT = 1.2;

/**
 * Packs the long lawns tightly, so that the singles can hide in a wide field. That costs misses
 * even to a shooter who expects it. Tight spots are only likelier, so no place is ruled out.
 */
export function packedLayout(random: Random): Lawn[] {
  const byShade = (weight: number) => (spots: Spot[]) => {
    const weights = spots.map(({ shade }) => weight ** shade);
    let lot = fraction(random) * sum(weights);
    return spots.find((_, index) => (lot -= at(weights, index)) < 0);
  };
  return arrange(byShade(LONG_LAWN_WEIGHT), byShade(SINGLE_WEIGHT));
}
