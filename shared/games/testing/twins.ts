import { openGame, type Game } from '../../engine/core/game.ts';

export const changedLog = ({ log }: Game, change) =>
  log.map((step) => ({ ...step, events: step.events.map(change) }));

/** The game replayed with each event changed. To take an event out, change it to `[]`. */
export function withEvents(game: Game, change): Game {
  const log = changedLog(game, change).map((step) => ({ ...step, events: step.events.flat() }));
  return openGame(game.rules, { ...game, log });
}
