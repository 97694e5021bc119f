import { playMatch, type Contestant } from '../../shared/engine/analysis/match.ts';
import { estimate } from '../../shared/engine/analysis/statistics.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import type { Random } from '../../shared/engine/core/random.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import type { Rules } from '../../shared/engine/core/rules.ts';
import { observationOf } from '../../shared/engine/core/visibility.ts';
import type { Figure, Target } from './benchmark.ts';

/** Plays a seeded game to its end, with one contestant in each seat. */
export type Match = (contestants: Contestant[], seed: number) => Promise<Game>;

export function matchOf(rules: Rules, chosen: object = {}): Match {
  const options = rules.schemas.options.parse(chosen);
  return async (contestants, seed) =>
    accepted(await playMatch(rules, options, contestants, seed)).game;
}

/** The share of the games that were won. */
export function winRate(name: string, won: boolean[], target?: Target): Figure {
  const { mean, standardError } = estimate(won.map((isWon) => (isWon ? 100 : 0)));
  return { name, value: mean, standardError, unit: '%', target };
}

/** Whether `one` won each game. The seats change, and a draw or a shared win counts as no win. */
export async function duel(match: Match, one: Contestant, other: Contestant, games: number) {
  const won: boolean[] = [];
  for (const seed of range(games)) {
    const seat = seed % 2;
    const { winners } = await match(seat === 0 ? [one, other] : [other, one], seed);
    won.push(winners.length === 1 && winners[0] === seat);
  }
  return won;
}

/** The favourite's chance in a position, in per cent, and whether the favourite went on to win. */
export interface Prediction {
  given: number;
  won: boolean;
}

export function predict(position: Game, end: Game, random: Random): Prediction {
  const { advisor, title } = position.rules;
  if (!advisor) throw new Error(`${title} has no advisor.`);
  const chances = advisor.chances(observationOf(position, null), random);
  const favourite = chances.indexOf(Math.max(...chances));
  return { given: 100 * at(chances, favourite), won: end.winners.includes(favourite) };
}

/** Whether favourites won as often as predicted, to within `tolerance` points. */
export function calibration(predictions: Prediction[], tolerance: number): Figure {
  const { mean } = estimate(predictions.map(({ given }) => given));
  const bound = (offset: number) => Number(Math.min(100, mean + offset).toFixed(1));
  return winRate(
    `the favourite wins, given ${bound(0)}%`,
    predictions.map(({ won }) => won),
    { atLeast: bound(-tolerance), atMost: bound(tolerance) },
  );
}
