import { range } from '../../../engine/core/lists.ts';
import { pick, seeded } from '../../../engine/core/random.ts';
import { checkVariant } from '../check-variant.ts';
import { PACES, TOUCHING, TURNS, variantOf } from '../variant.ts';

export const LARGEST = {
  width: 15,
  height: 15,
  lawns: [6, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1],
};

/** Options that can be played, drawn from all that there are. */
export function randomOptions(seed: number) {
  const random = seeded(seed);
  for (;;) {
    const options = {
      width: 6 + random.below(10),
      height: 6 + random.below(10),
      lawns: range(1 + random.below(15)).map(() => 1 + random.below(6)),
      touching: pick(TOUCHING, random),
      turn: pick(TURNS, random),
      pace: pick(PACES, random),
      salvo: pick(['lawns', 'lawns', 2, 3, 5, 7] as const, random),
    };
    if (!checkVariant(variantOf(options))) return options;
  }
}
