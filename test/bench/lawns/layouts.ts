import { pick, type Random } from '../../../shared/engine/core/random.ts';
import { arrange, packedLayout } from '../../../shared/games/lawns/bots/packing.ts';
import { isOnRim } from '../../../shared/games/lawns/odds/placement-index.ts';
import type { Lawn } from '../../../shared/games/lawns/yard/lawn.ts';
import { randomLayout } from '../../../shared/games/lawns/yard/random-layout.ts';
import { series } from './series.ts';

/** The long lawns on the rim, each moved three times to where it rules out the fewest new cells. */
function edgeLayout(random: Random): Lawn[] {
  return arrange(
    (spots, round) => {
      const onRim = spots.filter(({ place }) => place.cells.every(isOnRim));
      const least = Math.min(...onRim.map(({ shade }) => shade));
      const choices = round === 0 ? onRim : onRim.filter(({ shade }) => shade === least);
      return choices.length > 0 ? pick(choices, random) : undefined;
    },
    (spots) => (spots.length > 0 ? pick(spots, random) : undefined),
  );
}

export const layouts = {
  uniform: series(1, randomLayout),
  edge: series(1, edgeLayout),
  expert: series(1, packedLayout),
};
