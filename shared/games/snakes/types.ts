import type * as z from 'zod';
import type { SnakesOptions } from './board/squares.ts';
import type * as schemas from './schemas.ts';

export type SnakesMove = z.output<typeof schemas.move>;
export type SnakesEvent = z.output<typeof schemas.event>;
type SnakesView = z.output<typeof schemas.view>;
export type Threw = Extract<SnakesEvent, { type: 'threw' }>;

export interface SnakesState extends Omit<SnakesView, 'throwForMe'> {
  options: SnakesOptions;
}

export interface SnakesTypes {
  options: SnakesOptions;
  state: SnakesState;
  move: SnakesMove;
  event: SnakesEvent;
  told: SnakesEvent;
  view: SnakesView;
  orders: { throwForMe: boolean };
}
