import { range } from '../../../../shared/engine/core/lists.ts';
import { placeOf, SIDE, START, type Jump } from '../../../../shared/games/snakes/board/squares.ts';

export interface Point {
  x: number;
  y: number;
}

/** The side of a square, in the drawing's units. */
export const CELL = 100;
export const WIDTH = SIDE * CELL;
/** The strip below the board, where pieces wait to start. */
export const PEN_HEIGHT = 110;

const PEN_Y = WIDTH + PEN_HEIGHT / 2;
const WAVE_LENGTH = 210;
const WAVE_HEIGHT = 20;

export function centreOf(square: number): Point {
  if (square === START) return { x: CELL / 2, y: PEN_Y };
  const { row, column } = placeOf(square);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** A jump as a straight line, with its angle in degrees. */
export function lineOf({ from, to }: Jump) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  return { ...start, across, down, angle, length: Math.hypot(across, down) };
}

/** Points along a snake's back, from head to tail. */
export function spineOf(snake: Jump): Point[] {
  const { x, y, across, down, length } = lineOf(snake);
  const bends = Math.max(2, Math.round((2 * length) / WAVE_LENGTH));
  const steps = bends * 10;
  return range(steps + 1).map((step) => {
    const along = step / steps;
    const sway = (Math.sin(along * bends * Math.PI) * WAVE_HEIGHT) / length;
    return { x: x + across * along - down * sway, y: y + down * along + across * sway };
  });
}

/** Where a seat's piece stands, and how large. Pieces that share a square stand in a ring. */
export function standOf(seat: number, squares: number[]): Point & { scale: number } {
  const square = squares[seat] ?? START;
  if (square === START) return { x: (seat + 0.5) * CELL, y: PEN_Y, scale: 1 };
  const sharers = range(squares.length).filter((other) => squares[other] === square);
  const { x, y } = centreOf(square);
  if (sharers.length === 1) return { x, y, scale: 1 };
  const angle = Math.PI * (1.2 + (2 * sharers.indexOf(seat)) / sharers.length);
  const [reach, scale] = sharers.length < 4 ? [22, 0.78] : [30, 0.6];
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), scale };
}
