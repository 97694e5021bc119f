import { openGame, type Game } from '../../shared/engine/game.ts';
import { range } from '../../shared/engine/lists.ts';
import { playMatch } from '../../shared/engine/match.ts';
import { accepted } from '../../shared/engine/refusal.ts';
import { bots } from '../../shared/games/lawns/bots/index.ts';
import type { Level } from '../../shared/games/lawns/bots/shooters.ts';
import { lawns } from '../../shared/games/lawns/index.ts';

export async function botGame(first: Level, second: Level, seed: number): Promise<Game> {
  const options = { first: 'random', hints: true };
  return accepted(await playMatch(lawns, options, [bots[first], bots[second]], seed)).game;
}

/** The game as it stood before its first shot, and then after every `stride` shots. */
export function positionsInPlay(game: Game, stride: number): Game[] {
  const shots = range(game.log.length).filter((step) =>
    game.log[step]?.events.some(({ type }) => type === 'shot'),
  );
  return shots
    .filter((_, shot) => shot % stride === 0)
    .map((step) => openGame(game.rules, { ...game, log: game.log.slice(0, step) }));
}
