import { at, range } from '../shared/engine/lists.ts';
import { seeded } from '../shared/engine/random.ts';
import { estimate } from '../shared/engine/statistics.ts';
import { sightOf } from '../shared/engine/sight.ts';
import { lawns } from '../shared/games/lawns/index.ts';
import type { Rules } from '../shared/engine/rules.ts';
import type { Figure, Settings } from './benchmark.ts';
import { botGame, positionsInPlay } from './lawns/games.ts';

/** The favourite's chance in a position, and whether the favourite won, both in per cent. */
interface Call {
  given: number;
  won: number;
}

const BANDS = [55, 70, 85, 95];
const BAND_REACH = 5;
/** In percentage points. */
const TOLERANCE = 3;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const { advisor }: Rules = lawns;
  if (!advisor) throw new Error('Lawns has no advisor.');
  const random = seeded(1);
  const viewers = [
    { name: "player's view", viewer: 0, games: [] as Call[][] },
    { name: "spectator's view", viewer: null, games: [] as Call[][] },
  ];
  for (const seed of range(quick ? 60 : 1500)) {
    const game = await botGame('hard', 'hard', seed);
    const positions = positionsInPlay(game, 15);
    for (const { viewer, games } of viewers) {
      games.push(
        positions.map((position) => {
          const chances = advisor.chances(sightOf(position, viewer), random);
          const favourite = chances.indexOf(Math.max(...chances));
          return {
            given: 100 * at(chances, favourite),
            won: game.winners.includes(favourite) ? 100 : 0,
          };
        }),
      );
    }
  }

  for (const { name, games } of viewers) {
    for (const band of BANDS) {
      // Positions of one game share its result, so only its first in a band counts.
      const calls = games
        .map((all) => all.filter(({ given }) => Math.abs(given - band) <= BAND_REACH))
        .flatMap((inBand) => inBand.slice(0, 1));
      const given = Number(estimate(calls.map((call) => call.given)).mean.toFixed(1));
      const { mean, standardError } = estimate(calls.map((call) => call.won));
      const bound = (offset: number) => Number(Math.min(100, given + offset).toFixed(1));
      yield {
        name: `${name}: won when given about ${band}% (mean ${given})`,
        value: mean,
        standardError,
        unit: '%',
        target: { atLeast: bound(-TOLERANCE), atMost: bound(TOLERANCE) },
      };
    }
  }
}
