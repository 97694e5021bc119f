import { sum } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Target } from '../target.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { countOfLength, credit, type PlaceSet } from './place-set.ts';
import { placementIndex, openPlaces } from './placement-index.ts';
import { Sampler } from './sampler.ts';

/** For each place, by id, the chance that a lawn lies there. */
export type Shares = number[];

const noShares = ({ variant }: Target) =>
  new Array<number>(placementIndex(variant).byId.length).fill(0);

export interface OddsEstimate {
  /** An estimate of how many layouts fit. If it is 0, none was found and all shares are 0. */
  layouts: number;
  shares: Shares;
}

/** Monte Carlo over the whole layouts that fit a target, each as likely as any other. */
export function estimateOdds(
  target: Target,
  draws: number,
  random: Random,
  among?: PlaceSet,
): OddsEstimate {
  const sampler = new Sampler(target, random, among);
  const shares = noShares(target);
  let total = 0;
  for (let draw = 0; draw < draws; draw++) {
    const weight = sampler.draw();
    if (weight === 0) continue;
    total += weight;
    const { layout, alike, free } = sampler;
    for (let index = 0; index < layout.length - alike; index++) {
      const id = layout[index]?.id ?? 0;
      shares[id] = (shares[id] ?? 0) + weight;
    }
    if (alike === 0) continue;
    // Every place that the last lawn could have taken counts, which takes out most of the noise.
    const length = layout[layout.length - 1]?.cells.length ?? 1;
    credit(shares, free, length, (weight * alike) / countOfLength(free, length));
  }
  if (total > 0) for (let id = 0; id < shares.length; id++) shares[id] = (shares[id] ?? 0) / total;
  return { layouts: total / draws, shares };
}

/**
 * Where lawns may lie side by side, two bites in a row need not be of one lawn. A place then counts
 * this many times for each further bite that it explains.
 */
const PER_BITE = 20;

/**
 * Counts each lawn's places as if the other lawns were not there. A single shot goes to a bitten
 * lawn first. A salvo has shots for every bite, and some to spare.
 */
export function countPlaces(target: Target, firstBiteOnly = target.shots === 1): Shares {
  const { marks, uneaten } = target;
  const open = openPlaces(target);
  const counts = noShares(target);
  for (const length of uneaten) credit(counts, open, length, 1 / countOfLength(open, length));

  const bites = cellsMarked(marks, MARK.bitten);
  if (bites.length === 0) return counts;
  const perBite = target.variant.touching === 'allowed' ? PER_BITE : 1;
  const shares = firstBiteOnly ? noShares(target) : [...counts];
  for (const bite of firstBiteOnly ? bites.slice(0, 1) : bites) {
    const { places } = at(placementIndex(target.variant).cells, bite);
    const weights = places.map(({ id, cells }) => {
      const others = cells.filter((cell) => marks[cell] === MARK.bitten).length - 1;
      return (counts[id] ?? 0) * perBite ** others;
    });
    const total = sum(weights);
    places.forEach(({ id }, index) => {
      shares[id] = Math.max(shares[id] ?? 0, at(weights, index) / total);
    });
  }
  return shares;
}

/** Estimates the odds, or counts places if the yard is so crowded that no random layout fits. */
export function sharesOf(target: Target, draws: number, random: Random): Shares {
  const { layouts, shares } = estimateOdds(target, draws, random);
  return layouts > 0 ? shares : countPlaces(target, false);
}
