import { openGame, type Game } from '../core/game.ts';
import { isMove, positionAfter, type Step } from '../core/position.ts';

/** Each move's index in the log. People count moves from 1, and skip the engine's own steps. */
export const stepsOfMoves = (log: readonly Step[]) =>
  log.flatMap((step, index) => (isMove(step) ? [index] : []));

/** The log as if everyone had waited their turn, and then any early moves that are still to count. */
export const inTurnOrder = ({ log, early }: Game): Step[] => [
  ...log.filter((step) => !step.early).map(({ caughtUp, ...step }) => step),
  ...early,
];

/** How many steps had been taken when the move after this one was still to come. */
export const stepsAfterMove = (log: readonly Step[], move: number) =>
  stepsOfMoves(log)[move] ?? log.length;

/** The game as it stood after its first `steps`. Orders leave no trace in the log, so it has none. */
export function rewound(game: Game, steps: number): Game {
  const seats = game.seats.map((seat) => ({ ...seat, orders: null }));
  return openGame(game.rules, { ...game, seats, log: game.log.slice(0, steps) });
}

/** Records steps as they are, with no judging and no clocks. */
export const withSteps = (game: Game, steps: readonly Step[]): Game => ({
  ...game,
  ...positionAfter(game.rules, game, steps),
  log: [...game.log, ...steps],
});
