import type * as z from 'zod';
import type { Message } from '../../messages/message.ts';
import type * as events from './schemas/events.ts';
import type { move } from './schemas/moves.ts';
import type * as names from './schemas/names.ts';
import type { options } from './schemas/options.ts';
import type * as views from './schemas/view.ts';
import type { Card, Trait } from './sets/all-cards.ts';

export type EvolutionOptions = z.output<typeof options>;
export type EvolutionMove = z.output<typeof move>;
export type EvolutionEvent = z.output<typeof events.event>;
export type EvolutionTold = z.output<typeof events.told>;
export type EvolutionView = z.output<typeof views.view>;

export type MoveOf<T extends EvolutionMove['type']> = Extract<EvolutionMove, { type: T }>;
export type EventOf<T extends EvolutionEvent['type']> = Extract<EvolutionEvent, { type: T }>;

/**
 * What the rules work on. Both the state and a view fit this type. In a view, hidden cards are
 * null.
 */
export type VisibleTable = z.output<typeof views.table>;
type Player = z.output<typeof views.player>;
export type Animal = z.output<typeof views.animal>;
export type Link = z.output<typeof views.link>;
export type Score = z.output<typeof views.score>;
export type Played = Player['discards'][number];
export type Share = z.output<typeof names.share>;
export type Question = z.output<typeof names.question>;
export type Order = z.output<typeof names.order>;
export type AnimalView = EvolutionView['animals'][number];
export type PlayerView = EvolutionView['players'][number];

export interface EvolutionState extends VisibleTable {
  /** Sorted. Each card is drawn at random when it is dealt, so there is no order to give away. */
  deck: Card[];
  opener: EvolutionOptions['first'];
  manual: boolean;
}

export interface EvolutionTypes {
  options: EvolutionOptions;
  state: EvolutionState;
  move: EvolutionMove;
  event: EvolutionEvent;
  told: EvolutionTold;
  view: EvolutionView;
  orders: Orders;
}

export interface Orders {
  defendForMe: boolean;
  orders?: Order[];
}

/** A trait to give up. For a link, `partner` is its other animal. */
export interface Loss {
  drop: Trait;
  partner?: number;
}

/** A clause, such as "it is asleep", or null if nothing stands in the way. */
export type Obstacle = Message | null;
