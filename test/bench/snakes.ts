import { estimate } from '../../shared/engine/analysis/statistics.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { meanTurns } from '../../shared/games/snakes/board/game-length.ts';
import {
  DEFAULT_OPTIONS,
  GOAL,
  type Jump,
  type SnakesOptions,
} from '../../shared/games/snakes/board/squares.ts';
import { checkOptions } from '../../shared/games/snakes/check-options.ts';
import { turnsToFinish } from '../support/snakes/alone.ts';
import type { Figure, Settings } from './benchmark.ts';
import { msSpentOn } from './processor-time.ts';

const HOUSE_RULES: Record<string, Partial<SnakesOptions>> = {
  defaults: {},
  'two dice': { dice: 2 },
  'six to start': { sixToStart: true },
  'bonus go': { bonusGo: true },
  'exact, stay': { finish: 'stay' },
  'exact, bounce': { finish: 'bounce' },
};

/** The exact mean length against simulation, and what it costs to judge a board. */
export function* run({ quick }: Settings): Iterable<Figure> {
  const random = seeded(1);
  for (const [name, rules] of Object.entries(HOUSE_RULES)) {
    const options = { ...DEFAULT_OPTIONS, ...rules };
    const exact = meanTurns(options);
    const games = range(quick ? 1000 : 20_000).map(() => turnsToFinish(options, random));
    const { mean, standardError } = estimate(games);
    const toHundredths = (value: number) => Math.round(value * 100) / 100;
    const target = {
      atLeast: toHundredths(exact - 3 * standardError),
      atMost: toHundredths(exact + 3 * standardError),
    };
    yield { name: `${name}: exact turns`, value: exact, digits: 2 };
    yield { name: `${name}: simulated turns`, value: mean, digits: 2, standardError, target };
  }

  // Every square leads to another, far away, so that the chain has as many links as it can.
  const board = range(GOAL - 1).map((index) => ({ from: index + 1, to: ((index + 1) * 37) % 101 }));
  const usual = msToJudge(DEFAULT_OPTIONS.board);
  const tangled = msToJudge(board);
  yield { name: 'judging a board of 99 jumps', value: tangled, unit: 'ms' };
  yield { name: 'the same, against the usual board', value: tangled / usual, unit: '×' };
}

function msToJudge(board: Jump[]): number {
  const options: SnakesOptions = { ...DEFAULT_OPTIONS, dice: 2, board };
  return msSpentOn(() => range(20).map(() => checkOptions(options))) / 20;
}
