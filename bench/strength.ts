import { shooters, type Level } from '../shared/games/lawns/bots/shooters.ts';
import type { Figure, Settings, Target } from './benchmark.ts';
import { meanOf, missesOn, winRate } from './lawns/duels.ts';
import { layouts } from './lawns/yards.ts';

const TARGETS: Record<Level, { uniform: Target; edge?: Target; wins?: Target }> = {
  easy: { uniform: { atLeast: 54, atMost: 56 } },
  medium: { uniform: { atMost: 39.8 }, wins: { atLeast: 94 } },
  hard: { uniform: { atMost: 36.5 }, edge: { atMost: 40.7 }, wins: { atLeast: 61 } },
  expert: { uniform: { atMost: 35.7 }, edge: { atMost: 39.5 }, wins: { atLeast: 70 } },
};

export function* run({ quick }: Settings): Iterable<Figure> {
  const games = quick ? 300 : 10_000;
  const uniform = layouts('uniform', games);
  const edge = layouts('edge', games);

  let below: { level: Level; misses: number[] } | undefined;
  for (const level of Object.keys(shooters) as Level[]) {
    const targets = TARGETS[level];
    const misses = missesOn(uniform, shooters[level]);
    yield meanOf(`${level}: misses, uniform layouts`, misses, targets.uniform);
    yield meanOf(`${level}: misses, edge layouts`, missesOn(edge, shooters[level]), targets.edge);
    if (below) {
      // Expert alone has layouts of its own, which the level below must clear.
      const theirs =
        level === 'expert'
          ? missesOn(layouts('expert', games), shooters[below.level])
          : below.misses;
      yield winRate(`${level}: beats ${below.level}`, misses, theirs, targets.wins);
    }
    below = { level, misses };
  }
}
