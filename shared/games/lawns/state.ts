import { at } from '../../engine/core/lists.ts';
import type { Outcome, Seat } from '../../engine/core/rules.ts';
import type { LawnsEvent, LawnsOptions, LawnsSeat, LawnsState, Shot, Yard } from './types.ts';
import { ALL_CELLS, cellNamed } from './yard/cell.ts';
import { borderOf, cellsOf, laidLawn, lawnNamed, LENGTHS } from './yard/lawn.ts';
import { MARK, withMark, type Marks } from './yard/marks.ts';

const SEATS = [0, 1] as const;

export const opponentOf = (seat: Seat): LawnsSeat => (seat === 0 ? 1 : 0);

export const UNKNOWN_YARD: Marks = MARK.unknown.repeat(ALL_CELLS.length);

export function setUp({ first }: LawnsOptions): LawnsState {
  const yard: Yard = { placed: false, lawns: [], marks: UNKNOWN_YARD, eaten: [], lastShots: [] };
  return { phase: 'placing', first, yards: [yard, yard], turn: 0, lastShooter: null };
}

export function apply(state: LawnsState, event: LawnsEvent): LawnsState {
  switch (event.type) {
    case 'placed':
      return withYard(state, event.seat, { placed: true });
    case 'laid':
      return withYard(state, event.seat, { lawns: event.lawns.map(laidLawn) });
    case 'began':
      return { ...state, phase: 'shooting', turn: event.first };
    case 'shot':
      return afterShot(state, event);
    case 'revealed':
      return { ...state, phase: 'over' };
  }
}

/** What is known of a yard once this shot at it has been answered. */
export function marksAfter(marks: Marks, { cell, result, lawn }: Omit<Shot, 'seat'>): Marks {
  if (lawn === undefined) {
    return withMark(marks, [cellNamed(cell)], result === 'missed' ? MARK.missed : MARK.bitten);
  }
  const cells = cellsOf(lawnNamed(lawn));
  const shaded = borderOf(cells).filter((near) => marks[near] === MARK.unknown);
  return withMark(withMark(marks, cells, MARK.eaten), shaded, MARK.empty);
}

export const bothPlaced = ({ yards }: { yards: { placed: boolean }[] }) =>
  yards.every(({ placed }) => placed);

export function waitingFor(state: LawnsState): Seat[] {
  if (state.phase !== 'placing') return state.phase === 'shooting' ? [state.turn] : [];
  const isDone = (yard: Yard) => (bothPlaced(state) ? yard.lawns.length > 0 : yard.placed);
  return SEATS.filter((seat) => !isDone(at(state.yards, seat)));
}

export function outcome({ yards }: LawnsState): Outcome | null {
  const cleared = yards.findIndex(({ eaten }) => eaten.length === LENGTHS.length);
  return cleared < 0 ? null : { winners: [opponentOf(cleared)], reason: 'all-eaten' };
}

function afterShot(state: LawnsState, shot: Shot): LawnsState {
  const target = opponentOf(shot.seat);
  const { placed, lawns, marks, eaten, lastShots } = at(state.yards, target);
  const yard = {
    placed,
    lawns,
    marks: marksAfter(marks, shot),
    eaten: shot.lawn === undefined ? eaten : [...eaten, { lawn: shot.lawn, lastBite: shot.cell }],
    lastShots: state.lastShooter === shot.seat ? [...lastShots, shot.cell] : [shot.cell],
  };
  return {
    ...state,
    yards: state.yards.with(target, yard),
    turn: shot.result === 'missed' ? target : shot.seat,
    lastShooter: shot.seat,
  };
}

function withYard(state: LawnsState, seat: Seat, change: Partial<Yard>): LawnsState {
  return { ...state, yards: state.yards.with(seat, { ...at(state.yards, seat), ...change }) };
}
