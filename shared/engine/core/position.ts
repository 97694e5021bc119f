import type { Rules, Seat, Typed, Viewer } from './rules.ts';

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
  /** A move made before its turn. It is not yet part of the state, and only its seat is told. */
  early?: true;
  /** An early move again, now that its turn has come. Everyone but its seat is told. */
  caughtUp?: true;
}

/** Everything that is derived from a game's log. */
export interface Position {
  /** The game in turn order, which early moves enter only when their turn comes. */
  state: unknown;
  /** The early moves whose turn has yet to come, oldest first. They lapse when the game ends. */
  early: Step[];
  status: Status;
  /** The seats that have resigned or timed out. */
  left: Seat[];
  winners: Seat[];
  ending: { reason: string } | null;
}

export function startingPosition(rules: Rules, options: unknown, seats: number): Position {
  const state = rules.setUp(options, seats);
  return { state, early: [], status: 'waiting', left: [], winners: [], ending: null };
}

export function positionAfter(rules: Rules, before: Position, steps: readonly Step[]): Position {
  let { state, early, status, left, winners, ending } = before;
  for (const step of steps) {
    if (step.early) {
      early = [...early, step];
      continue;
    }
    if (step.caughtUp)
      early = early.toSpliced(
        early.findIndex(({ seat }) => seat === step.seat),
        1,
      );
    for (const event of step.events) {
      if (!isLifeEvent(event)) state = rules.apply(state, event);
      else if (event.type === 'started') status = 'active';
      else if (event.type === 'left') left = [...left, event.seat];
      else if (event.type === 'ended') {
        ({ status, winners } = event);
        ending = { reason: event.reason };
        early = [];
      }
    }
  }
  return { state, early, status, left, winners, ending };
}

/** The state with the viewer's own early moves in it, and nobody else's. */
export function stateFor(game: Position & { rules: Rules }, viewer: Viewer): unknown {
  let { state } = game;
  for (const { seat, events } of game.early) {
    if (seat === viewer) for (const event of events) state = game.rules.apply(state, event);
  }
  return state;
}

/** An early move is in the log twice, and counts when it is caught up with. */
export const isMove = ({ seat, early }: Step) => seat !== undefined && !early;

export const isOver = ({ status }: { status: string }) =>
  status === 'finished' || status === 'cancelled';
