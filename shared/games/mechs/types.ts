import type * as z from 'zod';
import type { Tile } from './map/tile.ts';
import type * as schemas from './schemas.ts';

export type MechsSeat = 0 | 1;
export type MechsOptions = z.output<typeof schemas.options>;
export type MechsMove = z.output<typeof schemas.move>;
export type MechsEvent = z.output<typeof schemas.event>;
export type MechsView = z.output<typeof schemas.view>;
export type Reaction = z.output<typeof schemas.reaction>;
export type Mech = MechsView['mechs'][number];
export type MoveOf<T extends MechsMove['type']> = Extract<MechsMove, { type: T }>;
export type Struck = Extract<MechsEvent, { type: 'struck' }>;

export interface MechsState {
  options: MechsOptions;
  mechs: Mech[];
  smoke: { seat: MechsSeat; at: Tile }[];
  /** Whose turn it is. Null before the start. */
  mover: MechsSeat | null;
  turn: number;
  /** The turn of the latest strike, or 0. */
  lastStrike: number;
  stopped: Extract<MechsEvent, { type: 'stopped' }>['reason'] | null;
  isRevealed: boolean;
}

export interface MechsTypes {
  options: MechsOptions;
  state: MechsState;
  move: MechsMove;
  event: MechsEvent;
  told: MechsEvent;
  view: MechsView;
  orders: never;
}
