import { sum } from '../../shared/engine/analysis/statistics.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import type { Level } from '../../shared/games/lawns/about.ts';
import { shooters } from '../../shared/games/lawns/bots/shooters.ts';
import { PRESETS } from '../../shared/games/lawns/variant.ts';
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
