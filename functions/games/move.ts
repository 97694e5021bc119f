import { play } from '../../shared/engine/play.ts';
import { checked } from '../http/input.ts';
import { problem } from '../problem.ts';
import { changeFromSeat, type GameCall } from './change.ts';

/** `onlyIn` names the kind of game that the route is spelled for, if it is. */
export function makeMove(call: GameCall, input: unknown, onlyIn?: string) {
  return changeFromSeat(call, (game, seat, moment) => {
    if (onlyIn !== undefined && game.kind !== onlyIn) {
      throw problem('bad-move', `This is a game of ${game.rules.title}. Post its moves to /moves.`);
    }
    const move = checked(game.rules.schemas.move, input, 'The move', 'bad-move');
    call.logFields.move = move.type;
    return play(game, seat, move, moment);
  });
}
