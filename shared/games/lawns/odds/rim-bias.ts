import { seeded, type Random } from '../../../engine/core/random.ts';
import { untouchedTarget, type Target } from '../target.ts';
import { GOOSE, layoutKey, perLayouts, type Variant } from '../variant.ts';
import { isOnRim, sidesOf } from '../yard/cell.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { countPlaces, estimateOdds, type Shares } from './estimate-odds.ts';
import { remove, type PlaceSet } from './place-set.ts';
import { placementIndex } from './placement-index.ts';

/** An exact count. Those of other rules are estimated. */
export const GOOSE_LAYOUTS = 1_855_545_978_831_780;

/** Whether long lawns that are packed together leave more room in which to hide singles. */
export const rewardsPacking = ({ lawns, touching }: Variant) =>
  touching === 'never' && lawns.includes(1);

/** Keen players lay their long lawns along the rim. `share` is how many of all layouts do so. */
const rimHabit = perLayouts((variant) => {
  const index = placementIndex(variant);
  const places = index.all.slice();
  for (const { id, cells } of index.places) {
    if (cells.length > 1 && !cells.every((cell) => isOnRim(cell, variant))) remove(places, id);
  }
  const count = (among?: PlaceSet) =>
    estimateOdds(untouchedTarget(variant), 1000, seeded(0), among).layouts;
  const onRim = count(places);
  const anywhere = layoutKey(variant) === layoutKey(GOOSE) ? GOOSE_LAYOUTS : count();
  return { places, share: anywhere > 0 ? onRim / anywhere : 0 };
});

const hasEatenLongLawnInside = ({ variant, marks }: Target) =>
  cellsMarked(marks, MARK.eaten).some(
    (cell) => !isOnRim(cell, variant) && sidesOf(cell).some((side) => marks[side] === MARK.eaten),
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
  if (!rewardsPacking(target.variant) || onlySingles || hasEatenLongLawnInside(target)) {
    return plain.shares;
  }

  const habit = rimHabit(target.variant);
  if (habit.share === 0) return plain.shares;
  const rim = estimateOdds(target, Math.ceil(draws / 2), random, habit.places);
  const forHabit = (suspicion * rim.layouts) / habit.share;
  const belief = forHabit / (forHabit + (1 - suspicion) * plain.layouts);
  return plain.shares.map((share, id) => (1 - belief) * share + belief * (rim.shares[id] ?? 0));
}
