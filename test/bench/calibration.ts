import { range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { botGame, positionsInPlay } from './lawns/games.ts';
import { calibration, predict, type Prediction } from './matches.ts';

// All in percentage points.
const BANDS = [55, 70, 85, 95];
const BAND_REACH = 5;
const TOLERANCE = 3;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const random = seeded(1);
  const games: Prediction[][] = [];
  for (const seed of range(quick ? 60 : 1500)) {
    const end = await botGame('hard', 'hard', seed);
    games.push(positionsInPlay(end, 15).map((position) => predict(position, end, random)));
  }

  for (const band of BANDS) {
    const isInBand = ({ given }: Prediction) => Math.abs(given - band) <= BAND_REACH;
    // All positions of a game have the same result, so each game counts once in a band.
    yield calibration(
      games.flatMap((predictions) => predictions.find(isInBand) ?? []),
      TOLERANCE,
    );
  }
}
