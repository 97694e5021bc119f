import type * as z from 'zod';
import type { ChosenDifficulty } from './difficulty.ts';
import type * as schemas from './schemas.ts';

export type Figure = z.output<typeof schemas.figure>;
export type FieldView = z.output<typeof schemas.field>;
export type ShapesOptions = z.output<typeof schemas.options>;
export type ShapesMove = z.output<typeof schemas.move>;
export type ShapesEvent = z.output<typeof schemas.event>;
export type ShapesTold = z.output<typeof schemas.told>;
export type ShapesView = z.output<typeof schemas.view>;

/** One player's way through the levels. */
export interface Run extends Omit<FieldView, 'figures'> {
  /** Right picks on this level. */
  picks: number;
  score: number;
  ended: boolean;
  withdrawn: boolean;
}

export interface ShapesState {
  difficulty: ChosenDifficulty;
  /** Of each level that somebody has reached, the figures in their order of arrival. */
  levels: Figure[][];
  runs: Run[];
  revealed: boolean;
}

export interface ShapesTypes {
  options: ShapesOptions;
  state: ShapesState;
  move: ShapesMove;
  event: ShapesEvent;
  told: ShapesTold;
  view: ShapesView;
  orders: never;
}
