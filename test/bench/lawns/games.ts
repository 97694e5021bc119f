import type { Game } from '../../../shared/engine/core/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { rewound } from '../../../shared/engine/records/replay.ts';
import type { Level } from '../../../shared/games/lawns/about.ts';
import { bots } from '../../../shared/games/lawns/bots/index.ts';
import { lawns } from '../../../shared/games/lawns/index.ts';
import { matchOf } from '../matches.ts';

export const botGame = (first: Level, second: Level, seed: number, options = {}) =>
  matchOf(lawns, { hints: true, ...options })([bots[first], bots[second]], seed);

/** The game as it stood before its first shot, and then after every `stride` shots. */
export function positionsInPlay(game: Game, stride: number): Game[] {
  const shots = range(game.log.length).filter((step) =>
    game.log[step]?.events.some(({ type }) => type === 'shot'),
  );
  return shots.filter((_, shot) => shot % stride === 0).map((step) => rewound(game, step));
}
