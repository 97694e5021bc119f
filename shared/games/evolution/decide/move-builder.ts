import { range } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { record } from '../apply/index.ts';
import { draftOf, playerAt } from '../table/state.ts';
import type { EventOf, EvolutionEvent, EvolutionState } from '../types.ts';

/** A move in the making: its events so far, and a private table that is kept up with them. */
export class MoveBuilder {
  readonly table: EvolutionState;
  readonly events: EvolutionEvent[] = [];

  constructor(
    state: EvolutionState,
    readonly random: Random,
  ) {
    this.table = draftOf(state);
  }

  emit(event: EvolutionEvent) {
    const isOpen = this.table.manual && ('card' in event || 'cards' in event);
    this.events.push(isOpen ? { ...event, open: true } : event);
    record(this.table, event);
  }

  /** Null in the sandbox, where the seat is asked and a `roll` move carries on. */
  roll(seat: Seat, count: number, purpose: EventOf<'rolled'>['purpose']): number[] | null {
    if (this.table.sandbox && !playerAt(this.table, seat).left) {
      this.emit({ type: 'dice-wanted', seat, count, purpose });
      return null;
    }
    const dice = throwDice(count, this.random);
    this.emit({ type: 'rolled', seat, dice, purpose });
    return dice;
  }
}

export const throwDice = (count: number, random: Random) =>
  range(count).map(() => random.below(6) + 1);
