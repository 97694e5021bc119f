import { hintFor } from '../../shared/engine/analysis/hints.ts';
import type { Contestant } from '../../shared/engine/analysis/match.ts';
import { review } from '../../shared/engine/analysis/review.ts';
import { estimate } from '../../shared/engine/analysis/statistics.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import type { Bot } from '../../shared/engine/core/rules.ts';
import { rewound } from '../../shared/engine/records/replay.ts';
import type { Level } from '../../shared/games/evolution/about.ts';
import { advisor } from '../../shared/games/evolution/bots/advisor.ts';
import { bots } from '../../shared/games/evolution/bots/index.ts';
import { evolution } from '../../shared/games/evolution/index.ts';
import { ALL_SETS, traitsOf, type SetName } from '../../shared/games/evolution/sets/all-cards.ts';
import { crowdedKnowledge } from '../support/evolution/crowded.ts';
import { auditGames } from '../support/evolution/random-games.ts';
import type { Figure, Settings } from './benchmark.ts';
import { calibration, predict, duel, matchOf, winRate, type Prediction } from './matches.ts';
import { msSpentOn } from './processor-time.ts';

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  yield* withSets(['base'], quick);
  for await (const figure of withSets(ALL_SETS, quick)) {
    yield { ...figure, name: `Time to Fly, ${figure.name}` };
  }
  yield crowdedHint();
  yield calibration(await predictions(quick ? 30 : 400), 5);
}

async function* withSets(sets: SetName[], quick: boolean): AsyncIterable<Figure> {
  yield* randomGames(sets, quick ? 60 : 2000);
  yield* strength(sets, 'medium', 'easy', quick ? 20 : 400, 80);
  yield* strength(sets, 'hard', 'medium', quick ? 10 : 400, 60);
  yield* advice(sets, quick ? 1 : 3);
}

function randomGames(sets: SetName[], games: number): Figure[] {
  const { ended, miscounts, traitsUsed, longest, largestList } = auditGames(games, sets);
  const count = (name: string, value: number, target?: Figure['target']): Figure => {
    return { name: `random games: ${name}`, value, digits: 0, target };
  };
  return [
    count('ended', ended, { atLeast: games }),
    count('moves after which a card was unaccounted for', miscounts, { atMost: 0 }),
    count('traits that took effect', traitsUsed.size, { atLeast: sets.flatMap(traitsOf).length }),
    count('most moves in a game', longest, { atMost: evolution.maxMoves }),
    count('most legal moves in a list', largestList),
  ];
}

async function* strength(
  sets: SetName[],
  level: Level,
  other: Level,
  games: number,
  atLeast: number,
) {
  const bot: Bot = bots[level];
  const times: number[] = [];
  const timed: Contestant = {
    move(knowledge, random) {
      let move = { type: 'pass' };
      times.push(msSpentOn(() => (move = bot.move(knowledge, random))));
      return move;
    },
  };
  const won = await duel(matchOf(evolution, { sets }), timed, bots[other], games);
  const slowest = times.reduce((most, time) => Math.max(most, time));
  yield winRate(`${level}: beats ${other}`, won, { atLeast });
  yield { name: `${level}: a move, mean`, value: estimate(times).mean, unit: 'ms', digits: 2 };
  yield { name: `${level}: a move, slowest`, value: slowest, unit: 'ms', target: { atMost: 300 } };
}

const positionIn = (game: Game, share: number) => rewound(game, Math.ceil(game.log.length * share));

const mediumGame = (sets: SetName[], seats: number, seed: number) =>
  matchOf(evolution, { sets, hints: true })(
    range(seats).map(() => bots.medium),
    seed,
  );

async function* advice(sets: SetName[], games: number): AsyncIterable<Figure> {
  const hints: number[] = [];
  const reviews: number[] = [];
  for (const seed of range(games)) {
    const game = await mediumGame(sets, 2 + (seed % 3), seed);
    reviews.push(msSpentOn(() => accepted(review(game))));
    for (const tenth of range(9)) {
      const position = positionIn(game, (tenth + 1) / 10);
      const seat = at(position.rules.waitingFor(position.state), 0);
      hints.push(msSpentOn(() => accepted(hintFor(position, seat))));
    }
  }
  yield { name: 'hint, slowest', value: Math.max(...hints), unit: 'ms', target: { atMost: 300 } };
  const value = Math.max(...reviews);
  yield { name: 'review, slowest', value, unit: 'ms', digits: 0, target: { atMost: 5000 } };
}

function crowdedHint(): Figure {
  const knowledge = crowdedKnowledge({ holders: 1, animals: 40 });
  const name = `hint in a sandbox of 40 animals, with ${knowledge.moves.length} legal moves`;
  const value = msSpentOn(() => advisor.hint(knowledge, seeded(0)));
  return { name, value, unit: 'ms', target: { atMost: 300 } };
}

/** One position from each game, since the positions of a game share its result. */
async function predictions(games: number): Promise<Prediction[]> {
  const random = seeded(1);
  const made: Prediction[] = [];
  for (const seed of range(games)) {
    const end = await mediumGame(['base'], 2 + (seed % 3), 10_000 + seed);
    made.push(predict(positionIn(end, (1 + (seed % 19)) / 20), end, random));
  }
  return made;
}
