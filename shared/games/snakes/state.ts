import { range } from '../../engine/core/lists.ts';
import type { Outcome, Seat } from '../../engine/core/rules.ts';
import { GOAL, START, type SnakesOptions } from './board/squares.ts';
import type { SnakesEvent, SnakesState } from './types.ts';

export function setUp(options: SnakesOptions, seats: number): SnakesState {
  const squares = range(seats).map(() => START);
  return { options, squares, turn: null, again: false, lastThrow: null, retired: [] };
}

export function apply(state: SnakesState, event: SnakesEvent): SnakesState {
  switch (event.type) {
    case 'began':
      return { ...state, turn: event.first };
    case 'threw': {
      const { seat, dice, to, again } = event;
      const squares = state.squares.with(seat, to);
      const turn = again ? seat : seatAfter(state, seat);
      return { ...state, squares, turn, again, lastThrow: { seat, dice } };
    }
    case 'climbed':
    case 'slid':
      return { ...state, squares: state.squares.with(event.seat, event.to) };
    case 'retired': {
      const next = { ...state, retired: [...state.retired, event.seat] };
      if (state.turn !== event.seat) return next;
      return { ...next, turn: seatAfter(next, event.seat), again: false };
    }
  }
}

export function outcome({ squares }: SnakesState): Outcome | null {
  const winner = squares.indexOf(GOAL);
  return winner < 0 ? null : { winners: [winner], reason: 'reached-goal' };
}

function seatAfter({ squares, retired }: SnakesState, seat: Seat): Seat {
  const clockwise = squares.map((_, steps) => (seat + 1 + steps) % squares.length);
  return clockwise.find((next) => !retired.includes(next)) ?? seat;
}
