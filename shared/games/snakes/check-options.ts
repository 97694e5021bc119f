import { illegal, type Refusal } from '../../engine/core/refusal.ts';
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
    const detail = `A piece on square ${square} could never finish. Change the board, the dice or the finish.`;
    return illegal('dead-end', detail, { square });
  }
  const turns = meanTurns(options);
  if (turns <= MOST_MEAN_TURNS) return turns;
  const figure = turns < 1e6 ? turns.toFixed(1) : 'over a million';
  const detail = `One player would need ${figure} turns on average, and the most allowed is ${MOST_MEAN_TURNS}. Take away some snakes.`;
  return illegal('too-long', detail, { meanTurns: turns });
}

export function checkBoard(board: readonly Jump[]): Refusal | null {
  for (const jump of board) {
    const fault = faultOf(jump, board);
    if (fault) return illegal('bad-board', `${jumpName(jump)} ${fault}.`, { square: jump.from });
  }
  return null;
}

function faultOf(jump: Jump, board: readonly Jump[]): string | null {
  const { from, to } = jump;
  if (from < 1 || from >= GOAL) return `must start on a square from 1 to ${GOAL - 1}`;
  if (to < 1 || to > GOAL) return `must end on a square from 1 to ${GOAL}`;
  if (from === to) return 'must end on another square than it starts on';
  const first = jumpFrom(board, from) ?? jump;
  return first === jump ? null : `starts on the same square as ${jumpName(first)}. Keep only one`;
}
