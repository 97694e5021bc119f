import { illegal, type Refusal } from '../../engine/core/refusal.ts';
import { message, type Message } from '../../messages/message.ts';
import { deadEnd, meanTurns } from './board/game-length.ts';
import { GOAL, jumpFrom, type Jump, type SnakesOptions } from './board/squares.ts';
import { jumpName } from './board/text.ts';

export const MOST_MEAN_TURNS = 300;

/** The mean number of turns that one player needs, or why these options cannot be played. */
export function checkOptions(options: SnakesOptions): number | Refusal {
  const refusal = checkBoard(options.board);
  if (refusal) return refusal;

  const square = deadEnd(options);
  if (square !== null) {
    return illegal('dead-end', message('snakes.refusals.deadEnd', { square }), { square });
  }
  const turns = meanTurns(options);
  if (turns <= MOST_MEAN_TURNS) return turns;
  const most = MOST_MEAN_TURNS;
  const why =
    turns < 1e6
      ? message('snakes.refusals.tooLong', { turns, most })
      : message('snakes.refusals.farTooLong', { most });
  return illegal('too-long', why, { meanTurns: turns });
}

export function checkBoard(board: readonly Jump[]): Refusal | null {
  for (const jump of board) {
    const fault = faultOf(jump, board);
    if (fault) return illegal('bad-board', fault, { square: jump.from });
  }
  return null;
}

function faultOf(jump: Jump, board: readonly Jump[]): Message | null {
  const { from, to } = jump;
  const named = { jump: jumpName(jump) };
  if (from < 1 || from >= GOAL) return message('snakes.refusals.badStart', named);
  if (to < 1 || to > GOAL) return message('snakes.refusals.badEnd', named);
  if (from === to) return message('snakes.refusals.goesNowhere', named);
  const first = jumpFrom(board, from) ?? jump;
  return first === jump
    ? null
    : message('snakes.refusals.sameStart', { ...named, other: jumpName(first) });
}
