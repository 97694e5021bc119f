import { range } from '../../../engine/core/lists.ts';

export interface Jump {
  from: number;
  to: number;
}

export const FINISHES = ['reach', 'stay', 'bounce'] as const;

export interface SnakesOptions {
  dice: 1 | 2;
  sixToStart: boolean;
  bonusGo: boolean;
  finish: (typeof FINISHES)[number];
  board: Jump[];
}

/** Where pieces wait, off the board. */
export const START = 0;
export const GOAL = 100;
export const SIDE = 10;

export const SQUARES = range(GOAL).map((index) => index + 1);

const jumpsOf = (ends: Record<number, number>): Jump[] =>
  Object.entries(ends).map(([from, to]) => ({ from: Number(from), to }));

export const DEFAULT_OPTIONS: SnakesOptions = {
  dice: 1,
  sixToStart: false,
  bonusGo: false,
  finish: 'reach',
  board: [
    ...jumpsOf({ 5: 7, 13: 23, 39: 58, 45: 50, 60: 71, 67: 76, 80: 95, 91: 94 }),
    ...jumpsOf({ 12: 9, 19: 4, 28: 15, 51: 19, 72: 51, 79: 70, 82: 70, 99: 49 }),
  ],
};

export const isLadder = ({ from, to }: Jump) => to > from;

export const isSnake = (jump: Jump) => !isLadder(jump);

export const jumpFrom = (board: readonly Jump[], square: number) =>
  board.find(({ from }) => from === square);

/** Counted from the top left. The path starts at the bottom left, and turns at each row's end. */
export function placeOf(square: number) {
  const [lap, along] = [Math.floor((square - 1) / SIDE), (square - 1) % SIDE];
  return { row: SIDE - 1 - lap, column: lap % 2 === 0 ? along : SIDE - 1 - along };
}
