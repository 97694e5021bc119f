import type * as z from 'zod';
import type * as schemas from './schemas.ts';
import type { Variant } from './variant.ts';
import type { Cell } from './yard/cell.ts';
import type { Marks } from './yard/marks.ts';

export type LawnsSeat = 0 | 1;
export type LawnsOptions = z.output<typeof schemas.options>;
export type LawnsEvent = z.output<typeof schemas.event>;
export type LawnsView = z.output<typeof schemas.view>;
export type YardView = LawnsView['yards'][number];
export type ShotResult = z.output<typeof schemas.shotResult>;
export type Shot = Extract<LawnsEvent, { type: 'shot' }>;
export type Placing = z.output<typeof schemas.placing>;

/**
 * A layout is a standing order until both have placed. It then makes `ready` and `lay` by itself.
 */
export type LawnsMove =
  z.output<typeof schemas.move> | { type: 'ready' } | { type: 'lay'; lawns: string[] };

export interface Plan {
  cells: string[];
  finish: boolean;
  /** The plan's latest shot, whose answer it has yet to look at. */
  fired?: string;
  /** How many turns the player had had when a Bite paused the plan. One more ends the pause. */
  pausedAtMisses?: number;
}

export interface LawnsOrders {
  layout?: string[];
  plan?: Plan;
  /** The cells that this seat's plans have fired at. It outlives them, to tell the player. */
  firedByPlan?: string[];
}

export interface Yard {
  placed: boolean;
  /** Empty until the layout is final. */
  lawns: { name: string; cells: Cell[] }[];
  /** What shots have shown, which everyone knows. */
  marks: Marks;
  eaten: { lawn: string; lastBite: string }[];
  lastShots: string[];
  /** How many turns of shooting at it have passed. */
  turns: number;
  /** Whether the next shot at it is in the same turn as `lastShots`. */
  isMidTurn: boolean;
}

export interface LawnsState {
  variant: Variant;
  phase: LawnsView['phase'];
  first: LawnsOptions['first'];
  yards: Yard[];
  turn: LawnsSeat;
  /** The number of cells in the latest salvo. */
  salvoSize: number;
}

export interface LawnsTypes {
  options: LawnsOptions;
  state: LawnsState;
  move: LawnsMove;
  posted: z.output<typeof schemas.move>;
  event: LawnsEvent;
  told: LawnsEvent;
  view: LawnsView;
  orders: LawnsOrders;
}
