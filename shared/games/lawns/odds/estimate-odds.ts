import type { Random } from '../../../engine/core/random.ts';
import { MARK } from '../yard/marks.ts';
import { countOfLength, credit, has, PLACE_IDS, type PlaceSet } from './place-set.ts';
import { placementIndex, openPlaces } from './placement-index.ts';
import { Sampler } from './sampler.ts';
import type { Target } from './target.ts';

/** For each place, by id, the chance that a lawn lies there. */
export type Shares = number[];

const noShares = () => new Array<number>(PLACE_IDS).fill(0);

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
  const shares = noShares();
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
  if (total > 0) for (let id = 0; id < PLACE_IDS; id++) shares[id] = (shares[id] ?? 0) / total;
  return { layouts: total / draws, shares };
}

/** Counts each lawn's places as if the other lawns were not there. A bitten lawn comes first. */
export function countPlaces({ marks, uneaten }: Target): Shares {
  const open = openPlaces(marks);
  const shares = noShares();
  for (const length of uneaten) credit(shares, open, length, 1 / countOfLength(open, length));

  const bitten = placementIndex().cells[marks.indexOf(MARK.bitten)];
  if (!bitten) return shares;
  const total = bitten.places.reduce((sum, { id }) => sum + (shares[id] ?? 0), 0);
  return shares.map((share, id) => (share > 0 && has(bitten.covering, id) ? share / total : 0));
}

/** Estimates the odds, or counts places if the yard is so crowded that no random layout fits. */
export function sharesOf(target: Target, draws: number, random: Random): Shares {
  const { layouts, shares } = estimateOdds(target, draws, random);
  return layouts > 0 ? shares : countPlaces(target);
}
