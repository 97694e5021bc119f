import type { GameEvent } from '../../../shared/api/client/index.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { GOAL } from '../../../shared/games/snakes/board/squares.ts';
import { centreOf, spineOf, type Point } from './drawing/geometry.ts';

/** An event that takes a piece from one square to another, or fails to. */
export type Step = Extract<GameEvent<'snakes'>, { to: number }>;

export const isStep = (event: GameEvent<'snakes'>): event is Step => 'to' in event;

const ROLL_MS = 250;
const HOP_MS = 160;
/** A shared device changes seats soon after a throw, and the piece must have arrived by then. */
const LONGEST_WALK_MS = 620;
const JUMP_MS = 750;
const HOP_HEIGHT = 28;

/** The points that a piece passes between its two resting places, and its timing. */
export function journeyOf(step: Step): { via: Point[]; delay: number; duration: number } {
  if (step.type !== 'threw') {
    const via = step.type === 'slid' ? spineOf(step).slice(1, -1) : [];
    return { via, delay: 0, duration: JUMP_MS };
  }
  const squares = squaresWalked(step);
  const hops = squares.flatMap((square, index) => {
    const [here, last] = [centreOf(square), centreOf(squares[index - 1] ?? step.from)];
    return [{ x: (here.x + last.x) / 2, y: (here.y + last.y) / 2 - HOP_HEIGHT }, here];
  });
  const duration = Math.min(Math.max(squares.length, 2) * HOP_MS, LONGEST_WALK_MS);
  return { via: hops.slice(0, -1), delay: ROLL_MS, duration };
}

export function squaresWalked({ from, to, result }: Extract<Step, { type: 'threw' }>): number[] {
  const farthest = result === 'bounced' ? GOAL : to;
  return [
    ...range(farthest - from).map((steps) => from + steps + 1),
    ...range(farthest - to).map((steps) => farthest - steps - 1),
  ];
}

/** Where the pieces stood before these events, given where they stand after them. */
export const squaresBefore = (events: GameEvent<'snakes'>[], squares: number[]) =>
  events.filter(isStep).reduceRight((later, { seat, from }) => later.with(seat, from), squares);
