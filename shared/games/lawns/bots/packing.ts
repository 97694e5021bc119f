import { sum } from '../../../engine/analysis/statistics.ts';
import { at, range } from '../../../engine/core/lists.ts';
import { fraction, type Random } from '../../../engine/core/random.ts';
import { prospectsOf } from '../odds/best-cell.ts';
import { countPlaces } from '../odds/estimate-odds.ts';
import { rewardsPacking } from '../odds/rim-bias.ts';
import { untouchedTarget } from '../target.ts';
import type { Variant } from '../variant.ts';
import type { Lawn } from '../yard/lawn.ts';
import { anyLayout, Ground, lawnsAt, placesByLawn, type Place } from '../yard/random-layout.ts';

/** A free place for a lawn, and how many cells it would shade that no other lawn does. */
export interface Spot {
  place: Place;
  shade: number;
}

const MOVING_ROUNDS = 3;

/**
 * Places the long lawns with `choose`, moves each again in three more rounds, and then places the
 * singles with `chooseSingle`. Null if a lawn has no free place.
 */
export function arrange(
  variant: Variant,
  choose: (spots: Spot[], round: number) => Spot | undefined,
  chooseSingle: (spots: Spot[]) => Spot | undefined,
): Lawn[] | null {
  const places = placesByLawn(variant);
  const long = variant.lawns.filter((length) => length > 1).length;
  const placed: Place[] = [];
  for (let round = 0; round <= MOVING_ROUNDS; round++) {
    for (const index of range(long)) {
      const spot = choose(spotsAmong(at(places, index), placed.toSpliced(index, 1)), round);
      if (!spot) return null;
      placed[index] = spot.place;
    }
  }
  for (const forSingle of places.slice(long)) {
    const spot = chooseSingle(spotsAmong(forSingle, placed));
    if (!spot) return null;
    placed.push(spot.place);
  }
  return lawnsAt(placed);
}

function spotsAmong(places: readonly Place[], others: Place[]): Spot[] {
  const ground = new Ground(others);
  return places
    .filter((place) => ground.isFree(place))
    .map((place) => {
      return {
        place,
        shade: place.border.reduce((n, cell) => (ground.isTaken(cell) ? n : n + 1), 0),
      };
    });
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
function packedLayout(variant: Variant, random: Random): Lawn[] | null {
  const byShade = (weight: number) => (spots: Spot[]) => {
    const weights = spots.map(({ shade }) => weight ** shade);
    let lot = fraction(random) * sum(weights);
    return spots.find((_, index) => (lot -= at(weights, index)) < 0);
  };
  return arrange(variant, byShade(LONG_LAWN_WEIGHT), byShade(SINGLE_WEIGHT));
}

const CANDIDATES = 6;

/** Of a few random layouts, the one whose lawns a shooter who counts places would try last. */
function unlikelyLayout(variant: Variant, random: Random): Lawn[] {
  const target = untouchedTarget(variant);
  const { odds } = prospectsOf(target, countPlaces(target));
  const exposure = (layout: Place[]) =>
    sum(layout.map(({ cells }) => sum(cells.map((cell) => at(odds, cell))) / cells.length ** 2));
  const layouts = range(CANDIDATES).map(() => anyLayout(variant, random));
  return lawnsAt(
    layouts.reduce((best, other) => (exposure(other) < exposure(best) ? other : best)),
  );
}

export const expertLayout = (variant: Variant, random: Random): Lawn[] =>
  (rewardsPacking(variant) ? packedLayout(variant, random) : null) ??
  unlikelyLayout(variant, random);
