import { advance, play } from '../../shared/engine/core/play.ts';
import { parseOrThrow, problem } from '../problem.ts';
import type { Actor, Context } from '../context.ts';
import { changeFromSeat, type GameTarget } from './change.ts';

/** `onlyIn` is the kind of game that the move is meant for, if the caller has said. */
export function makeMove(
  context: Context,
  actor: Actor,
  target: GameTarget,
  input: unknown,
  onlyIn?: string,
) {
  return changeFromSeat(context, actor, target, (game, seat, moveContext) => {
    if (onlyIn !== undefined && game.kind !== onlyIn) {
      throw problem('bad-move', `This is a game of ${game.rules.title}. Post its moves to /moves.`);
    }
    const move = parseOrThrow(game.rules.schemas.move, input, 'The move', 'bad-move');
    context.logFields.move = move.type;
    return play(game, seat, move, moveContext);
  });
}

/** Carries on a run of computer moves that was too long for one request. */
export const continueGame = (context: Context, actor: Actor, target: GameTarget) =>
  changeFromSeat(context, actor, target, (game, _seat, moveContext) => advance(game, moveContext));
