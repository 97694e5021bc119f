import { sum } from '../../shared/engine/analysis/statistics.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import type { Level } from '../../shared/games/lawns/about.ts';
import { MEAN_MISSES } from '../../shared/games/lawns/bots/mean-misses.ts';
import { shooters } from '../../shared/games/lawns/bots/shooters.ts';
import { PRESETS, type Preset } from '../../shared/games/lawns/variant.ts';
import { randomLayout } from '../../shared/games/lawns/yard/random-layout.ts';
import type { Figure, Settings } from './benchmark.ts';
import { meanOf, missesOn } from './lawns/duels.ts';
import { botGame } from './lawns/games.ts';
import { series } from './lawns/series.ts';
import { winRate } from './matches.ts';

const LEVELS = Object.keys(shooters) as Level[];

/** The computer's strength under the presets other than `goose`, which `strength` measures. */
export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const { classic } = PRESETS;
  const yards = series(1, (random) => randomLayout(classic, random));
  for (const level of LEVELS) {
    const misses = missesOn(yards, shooters[level], classic).first(quick ? 200 : 10_000);
    const shots = misses.map((count) => count + sum(classic.lawns));
    const target = level === 'expert' ? { atMost: 45 } : undefined;
    yield meanOf(`classic: shots of ${level}`, shots, target);
  }

  for (const level of LEVELS) {
    const onProfile = (preset: Preset, misses: number[]) => {
      const shown = MEAN_MISSES[preset][level];
      const target = { atLeast: shown - 0.5, atMost: shown + 0.5 };
      return meanOf(`${preset}: misses of ${level}`, misses, target);
    };
    const small = series(1, (random) => randomLayout(PRESETS.quick, random));
    const count = quick ? 30 : 1000;
    yield onProfile('quick', missesOn(small, shooters[level], PRESETS.quick).first(count));
    // A salvo shrinks as the shooter's own lawns are eaten, so it takes whole games.
    const misses: number[] = [];
    for (const seed of range(count)) {
      const { rules, state, winners } = await botGame(level, 'easy', seed, { preset: 'salvo' });
      if (winners.includes(0) && rules.tally) misses.push(rules.tally.count(state, 0));
    }
    yield onProfile('salvo', misses);
  }

  for (const preset of ['quick', 'classic', 'salvo']) {
    for (const [below, level] of LEVELS.slice(1).entries()) {
      const wins: boolean[] = [];
      for (const seed of range(quick ? 30 : 1000)) {
        const game = await botGame(level, at(LEVELS, below), seed, { preset, first: seed % 2 });
        wins.push(game.winners.includes(0));
      }
      yield winRate(`${preset}: ${level} beats ${at(LEVELS, below)}`, wins, { atLeast: 50 });
    }
  }
}
