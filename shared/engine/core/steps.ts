import { withClocksSet } from '../clocks/deadlines.ts';
import type { Game, MoveContext } from './game.ts';
import { isMove, positionAfter, type LifeEvent, type Step } from './position.ts';
import { noting, type Random } from './random.ts';
import type { Outcome, Typed } from './rules.ts';
import { toldOf } from './visibility.ts';

/** Appends a step to the log, and ends the game if that decides it. */
export function takeStep(game: Game, step: Step, now: number): Game {
  const next = append(game, step, now);
  if (next.status !== 'active') return next;
  const outcome = next.rules.outcome(next.state) ?? moveLimit(next);
  return outcome ? endGame(next, 'finished', outcome, now) : next;
}

/** A step of the engine's own, with the events that the kind of game adds to it. */
export function takeLifeStep(
  game: Game,
  event: LifeEvent,
  { now, random }: MoveContext,
  consequences?: (random: Random) => Typed[] | undefined,
): Game {
  const chance = noting(random);
  const events = [event, ...(consequences?.(chance) ?? [])];
  return takeStep(game, withDraws({ events }, chance.draws), now);
}

export const withDraws = (step: Step, draws: number[]): Step =>
  draws.length > 0 ? { ...step, draws } : step;

export function endGame(
  game: Game,
  status: 'finished' | 'cancelled',
  { winners, reason }: Outcome,
  now: number,
): Game {
  const ended: LifeEvent = { type: 'ended', status, winners, reason };
  const next = append(game, { events: [ended, ...(game.rules.reveal?.(game.state) ?? [])] }, now);
  return { ...next, seats: next.seats.map((seat) => ({ ...seat, orders: null })) };
}

export const cancel = (game: Game, reason: string, now: number) =>
  endGame(game, 'cancelled', { winners: [], reason }, now);

function moveLimit({ log, rules }: Game): Outcome | null {
  if (log.length < rules.maxMoves) return null;
  const moves = log.filter(isMove).length;
  return moves >= rules.maxMoves ? { winners: [], reason: 'move-limit' } : null;
}

function append(game: Game, step: Step, now: number): Game {
  const next = { ...game, ...positionAfter(game.rules, game, [step]), log: [...game.log, step] };
  // A time that changed would give away that a secret move was made.
  const isPublic = toldOf(game.rules, step, null).length > 0;
  if (isPublic) next.movedAt = now;
  // One clock covers a whole run of moves that need not wait for their turn.
  const isInRun = step.seat !== undefined && game.rules.mayMoveEarly?.(game.state, step.seat);
  return withClocksSet(next, isPublic && !isInRun ? step.seat : undefined, now);
}
