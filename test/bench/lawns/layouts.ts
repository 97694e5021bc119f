import { pick, type Random } from '../../../shared/engine/core/random.ts';
import { arrange, expertLayout } from '../../../shared/games/lawns/bots/packing.ts';
import { GOOSE } from '../../../shared/games/lawns/variant.ts';
import { isOnRim } from '../../../shared/games/lawns/yard/cell.ts';
import type { Lawn } from '../../../shared/games/lawns/yard/lawn.ts';
import { randomLayout } from '../../../shared/games/lawns/yard/random-layout.ts';
import { series } from './series.ts';

/** The long lawns on the rim, each moved three times to where it rules out the fewest new cells. */
function edgeLayout(random: Random): Lawn[] {
  const layout = arrange(
    GOOSE,
    (spots, round) => {
      const onRim = spots.filter(({ place }) => place.cells.every((cell) => isOnRim(cell, GOOSE)));
      const least = Math.min(...onRim.map(({ shade }) => shade));
      const choices = round === 0 ? onRim : onRim.filter(({ shade }) => shade === least);
      return choices.length > 0 ? pick(choices, random) : undefined;
    },
    (spots) => (spots.length > 0 ? pick(spots, random) : undefined),
  );
  return layout ?? edgeLayout(random);
}

export const layouts = {
  uniform: series(1, (random) => randomLayout(GOOSE, random)),
  edge: series(1, edgeLayout),
  expert: series(1, (random) => expertLayout(GOOSE, random)),
};
