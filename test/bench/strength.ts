import type { Level } from '../../shared/games/lawns/about.ts';
import { shooters } from '../../shared/games/lawns/bots/shooters.ts';
import type { Figure, Settings, Target } from './benchmark.ts';
import { meanOf, missesOn, onUniform, wins } from './lawns/duels.ts';
import { layouts } from './lawns/layouts.ts';
import { winRate } from './matches.ts';

const TARGETS: Record<Level, { uniform: Target; edge?: Target; wins?: Target }> = {
  easy: { uniform: { atLeast: 54, atMost: 56 } },
  medium: { uniform: { atMost: 39.8 }, wins: { atLeast: 94 } },
  hard: { uniform: { atMost: 36.5 }, edge: { atMost: 40.7 }, wins: { atLeast: 61 } },
  expert: { uniform: { atMost: 35.7 }, edge: { atMost: 39.5 }, wins: { atLeast: 70 } },
};

export function* run({ quick }: Settings): Iterable<Figure> {
  const games = quick ? 300 : 10_000;
  let below: Level | undefined;
  for (const level of Object.keys(shooters) as Level[]) {
    const targets = TARGETS[level];
    const misses = onUniform[level].first(games);
    yield meanOf(`${level}: misses, uniform layouts`, misses, targets.uniform);
    const onEdge = missesOn(layouts.edge, shooters[level]).first(games);
    yield meanOf(`${level}: misses, edge layouts`, onEdge, targets.edge);
    if (below) {
      // Only expert does not place at random, so its opponent is measured on expert's layouts.
      const theirs =
        level === 'expert' ? missesOn(layouts.expert, shooters[below]) : onUniform[below];
      yield winRate(`${level}: beats ${below}`, wins(misses, theirs.first(games)), targets.wins);
    }
    below = level;
  }
}
