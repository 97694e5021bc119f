import { range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { botGame, positionsInPlay } from './lawns/games.ts';
import { calibration, callOn, type Call } from './matches.ts';

// All in percentage points.
const BANDS = [55, 70, 85, 95];
const BAND_REACH = 5;
const TOLERANCE = 3;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const random = seeded(1);
  const games: Call[][] = [];
  for (const seed of range(quick ? 60 : 1500)) {
    const end = await botGame('hard', 'hard', seed);
    games.push(positionsInPlay(end, 15).map((position) => callOn(position, end, random)));
  }

  for (const band of BANDS) {
    const isInBand = ({ given }: Call) => Math.abs(given - band) <= BAND_REACH;
    // Positions of one game share its result, so only its first in a band counts.
    yield calibration(
      games.flatMap((calls) => calls.find(isInBand) ?? []),
      TOLERANCE,
    );
  }
}
