import { openGame, type Game } from '../shared/engine/game.ts';
import { hintFor } from '../shared/engine/hints.ts';
import { at, range } from '../shared/engine/lists.ts';
import { playMatch, type Contestant } from '../shared/engine/match.ts';
import { seeded } from '../shared/engine/random.ts';
import { accepted } from '../shared/engine/refusal.ts';
import { review } from '../shared/engine/review.ts';
import type { Advisor, Bot } from '../shared/engine/rules.ts';
import { sightOf } from '../shared/engine/sight.ts';
import { estimate } from '../shared/engine/statistics.ts';
import { advisor } from '../shared/games/evolution/bots/advisor.ts';
import { bots, type Level } from '../shared/games/evolution/bots/index.ts';
import { ALL_TRAITS } from '../shared/games/evolution/cards.ts';
import { evolution } from '../shared/games/evolution/index.ts';
import { auditGames } from '../shared/games/evolution/testing/random-games.ts';
import type { Figure, Settings } from './benchmark.ts';

const options = evolution.schemas.options.parse({ hints: true });

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  yield* soundness(quick ? 60 : 2000);
  yield* duel('medium', 'easy', quick ? 20 : 400, 80);
  yield* duel('hard', 'medium', quick ? 10 : 400, 60);
  yield* advice(quick ? 1 : 3);
  yield await calibration(quick ? 30 : 400);
}

function soundness(games: number): Figure[] {
  const { ended, miscounts, traitsUsed, longest, largestList } = auditGames(games);
  const count = (name: string, value: number, target?: Figure['target']): Figure => {
    return { name: `random games: ${name}`, value, digits: 0, target };
  };
  return [
    count('ended', ended, { atLeast: games }),
    count('moves after which a card was unaccounted for', miscounts, { atMost: 0 }),
    count('traits that took effect', traitsUsed.size, { atLeast: ALL_TRAITS.length }),
    count('most moves in a game', longest, { atMost: evolution.maxMoves }),
    count('most legal moves in a list', largestList),
  ];
}

const match = async (contestants: Contestant[], seed: number) =>
  accepted(await playMatch(evolution, options, contestants, seed)).game;

/** In the processor's time, so that a busy machine does not count against it. */
function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The seats change from game to game, and a shared win counts as none. */
async function* duel(level: Level, other: Level, games: number, atLeast: number) {
  const bot: Bot = bots[level];
  const times: number[] = [];
  const timed: Contestant = {
    move(knowledge, random) {
      let move = { type: 'pass' };
      times.push(cpuMs(() => (move = bot.move(knowledge, random))));
      return move;
    },
  };
  const wins: number[] = [];
  for (const seed of range(games)) {
    const seat = seed % 2;
    const { winners } = await match(seat === 0 ? [timed, bots[other]] : [bots[other], timed], seed);
    wins.push(winners.length === 1 && winners[0] === seat ? 100 : 0);
  }
  const { mean, standardError } = estimate(wins);
  const slowest = times.reduce((most, time) => Math.max(most, time));
  yield {
    name: `${level}: beats ${other}`,
    value: mean,
    standardError,
    unit: '%',
    target: { atLeast },
  };
  yield { name: `${level}: a move, mean`, value: estimate(times).mean, unit: 'ms', digits: 2 };
  yield { name: `${level}: a move, slowest`, value: slowest, unit: 'ms', target: { atMost: 300 } };
}

const positionIn = (game: Game, share: number) =>
  openGame(game.rules, { ...game, log: game.log.slice(0, Math.ceil(game.log.length * share)) });

const mediumGame = (seats: number, seed: number) =>
  match(
    range(seats).map(() => bots.medium),
    seed,
  );

async function* advice(games: number): AsyncIterable<Figure> {
  const hints: number[] = [];
  const reviews: number[] = [];
  for (const seed of range(games)) {
    const game = await mediumGame(2 + (seed % 3), seed);
    reviews.push(cpuMs(() => accepted(review(game))));
    for (const tenth of range(9)) {
      const position = positionIn(game, (tenth + 1) / 10);
      const seat = at(position.rules.waitingFor(position.state), 0);
      hints.push(cpuMs(() => accepted(hintFor(position, seat))));
    }
  }
  yield { name: 'hint, slowest', value: Math.max(...hints), unit: 'ms', target: { atMost: 300 } };
  const value = Math.max(...reviews);
  yield { name: 'review, slowest', value, unit: 'ms', digits: 0, target: { atMost: 5000 } };
}

/** One position from each game, since the positions of a game share its result. */
async function calibration(games: number): Promise<Figure> {
  const judge: Advisor = advisor;
  const random = seeded(1);
  const given: number[] = [];
  const won: number[] = [];
  for (const seed of range(games)) {
    const game = await mediumGame(2 + (seed % 3), 10_000 + seed);
    const position = positionIn(game, (1 + (seed % 19)) / 20);
    const chances = judge.chances(sightOf(position, null), random);
    const favourite = chances.indexOf(Math.max(...chances));
    given.push(100 * at(chances, favourite));
    won.push(game.winners.includes(favourite) ? 100 : 0);
  }
  const promised = Math.round(estimate(given).mean);
  const { mean, standardError } = estimate(won);
  const target = { atLeast: promised - 5, atMost: promised + 5 };
  return {
    name: `the favourite wins, given ${promised}%`,
    value: mean,
    standardError,
    unit: '%',
    target,
  };
}
