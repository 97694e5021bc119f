import type { Rules, Seat, Typed } from './rules.ts';

type Status = 'waiting' | 'active' | 'finished' | 'cancelled';

/** The engine's own events. Everyone is told them, and no kind of game may use their types. */
export type LifeEvent =
  | { type: 'joined'; seat: Seat }
  | { type: 'vacated'; seat: Seat }
  | { type: 'started' }
  | { type: 'left'; seat: Seat; reason: string }
  | { type: 'ended'; status: 'finished' | 'cancelled'; winners: Seat[]; reason: string };

const lifeTypes = new Set(['joined', 'vacated', 'started', 'left', 'ended']);

export const isLifeEvent = (event: Typed): event is LifeEvent => lifeTypes.has(event.type);

/** Events that happened together: one move, or one life event and what it led to. */
export interface Step {
  /** Who moved. The engine's own steps have no seat. */
  seat?: Seat;
  events: Typed[];
  /** The random numbers that the step used, so that it can be checked later. */
  draws?: number[];
}

/** Everything that is derived from a game's log. */
export interface Position {
  state: unknown;
  status: Status;
  /** The seats that have resigned or timed out. */
  left: Seat[];
  winners: Seat[];
  ending: { reason: string } | null;
}

export function startingPosition(rules: Rules, options: unknown, seats: number): Position {
  const state = rules.setUp(options, seats);
  return { state, status: 'waiting', left: [], winners: [], ending: null };
}

export function positionAfter(rules: Rules, before: Position, steps: readonly Step[]): Position {
  let { state, status, left, winners, ending } = before;
  for (const step of steps) {
    for (const event of step.events) {
      if (!isLifeEvent(event)) state = rules.apply(state, event);
      else if (event.type === 'started') status = 'active';
      else if (event.type === 'left') left = [...left, event.seat];
      else if (event.type === 'ended') {
        ({ status, winners } = event);
        ending = { reason: event.reason };
      }
    }
  }
  return { state, status, left, winners, ending };
}

export const isOver = ({ status }: { status: string }) =>
  status === 'finished' || status === 'cancelled';
