import { seeded, type Random } from '../../../engine/core/random.ts';
import { UNKNOWN_YARD } from '../state.ts';
import { sidesOf } from '../yard/cell.ts';
import { LENGTHS } from '../yard/lawn.ts';
import { cellsMarked, MARK, type Marks } from '../yard/marks.ts';
import { countPlaces, estimateOdds, type Shares } from './estimate-odds.ts';
import { add, noPlaces, type PlaceSet } from './place-set.ts';
import { placementIndex, isOnRim } from './placement-index.ts';
import type { Target } from './target.ts';

export const ALL_LAYOUTS = 1_855_545_978_831_780;

let habit: { places: PlaceSet; layouts: number } | undefined;

/** Keen players lay their long lawns along the rim, which leaves the most room to hide singles. */
function rimHabit() {
  const places = noPlaces();
  for (const { id, cells } of placementIndex().places) {
    if (cells.length === 1 || cells.every(isOnRim)) add(places, id);
  }
  const { layouts } = estimateOdds(
    { marks: UNKNOWN_YARD, uneaten: LENGTHS },
    1000,
    seeded(0),
    places,
  );
  return { places, layouts };
}

const hasEatenLongLawnInside = (marks: Marks) =>
  cellsMarked(marks, MARK.eaten).some(
    (cell) => !isOnRim(cell) && sidesOf(cell).some((side) => marks[side] === MARK.eaten),
  );

/**
 * Odds against an opponent who, with the chance `suspicion`, lays long lawns on the rim, and
 * otherwise places at random. Each answer so far updates that chance, by Bayes' rule.
 */
export function waryShares(
  target: Target,
  suspicion: number,
  draws: number,
  random: Random,
): Shares {
  const plain = estimateOdds(target, draws, random);
  if (plain.layouts === 0) return countPlaces(target);
  const onlySingles = target.uneaten.every((length) => length === 1);
  if (onlySingles || hasEatenLongLawnInside(target.marks)) return plain.shares;

  habit ??= rimHabit();
  const rim = estimateOdds(target, draws / 2, random, habit.places);
  const forHabit = (suspicion * rim.layouts) / habit.layouts;
  const against = ((1 - suspicion) * plain.layouts) / ALL_LAYOUTS;
  const belief = forHabit / (forHabit + against);
  return plain.shares.map((share, id) => (1 - belief) * share + belief * (rim.shares[id] ?? 0));
}
