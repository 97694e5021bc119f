import { at } from '../../engine/core/lists.ts';
import type { Outcome, Seat } from '../../engine/core/rules.ts';
import type { LawnsEvent, LawnsOptions, LawnsSeat, LawnsState, Shot, Yard } from './types.ts';
import { variantOf, type Variant } from './variant.ts';
import { cellNamed } from './yard/cell.ts';
import { borderOf, cellsOf, laidLawn, lawnNamed } from './yard/lawn.ts';
import { cellsMarked, MARK, unknownYard, withMark, type Marks } from './yard/marks.ts';

const SEATS = [0, 1] as const;

export const opponentOf = (seat: Seat): LawnsSeat => (seat === 0 ? 1 : 0);

export function setUp(options: LawnsOptions): LawnsState {
  const variant = variantOf(options);
  const yard: Yard = {
    placed: false,
    lawns: [],
    marks: unknownYard(variant),
    eaten: [],
    lastShots: [],
    turns: 0,
    isMidTurn: false,
  };
  const { first } = options;
  return { variant, phase: 'placing', first, yards: [yard, yard], turn: 0, salvoSize: 0 };
}

export function apply(state: LawnsState, event: LawnsEvent): LawnsState {
  switch (event.type) {
    case 'placed':
      return withYard(state, event.seat, { placed: true });
    case 'laid':
      return withYard(state, event.seat, { lawns: event.lawns.map(laidLawn) });
    case 'began':
      return { ...state, phase: 'shooting', turn: event.first };
    case 'salvo':
      return { ...state, salvoSize: event.cells.length };
    case 'shot':
      return afterShot(state, event);
    case 'revealed':
      return { ...state, phase: 'over' };
  }
}

/** What is known of a yard once this shot at it has been answered. */
export function marksAfter(
  marks: Marks,
  { cell, result, lawn }: Omit<Shot, 'seat'>,
  variant: Variant,
): Marks {
  if (lawn === undefined) {
    return withMark(marks, [cellNamed(cell)], result === 'missed' ? MARK.missed : MARK.bitten);
  }
  const cells = cellsOf(lawnNamed(lawn));
  const shaded = borderOf(cells, variant).filter((near) => marks[near] === MARK.unknown);
  return withMark(withMark(marks, cells, MARK.eaten), shaded, MARK.empty);
}

export const bothPlaced = ({ yards }: { yards: { placed: boolean }[] }) =>
  yards.every(({ placed }) => placed);

export function waitingFor(state: LawnsState): Seat[] {
  if (state.phase !== 'placing') return state.phase === 'shooting' ? [state.turn] : [];
  const isDone = (yard: Yard) => (bothPlaced(state) ? yard.lawns.length > 0 : yard.placed);
  return SEATS.filter((seat) => !isDone(at(state.yards, seat)));
}

const lawnsLeft = ({ variant, yards }: LawnsState, owner: Seat) =>
  variant.lawns.length - at(yards, owner).eaten.length;

export const hasCleared = (state: LawnsState, shooter: Seat) =>
  lawnsLeft(state, opponentOf(shooter)) === 0;

export const isRacing = (state: LawnsState, seat: Seat) =>
  state.variant.pace === 'race' && state.phase === 'shooting' && !hasCleared(state, seat);

/** How many cells this seat's next salvo has. */
export function nextSalvoSize(state: LawnsState, shooter: Seat): number {
  const { salvo } = state.variant;
  const { marks } = at(state.yards, opponentOf(shooter));
  const unshot = cellsMarked(marks, MARK.unknown).length + cellsMarked(marks, MARK.empty).length;
  return Math.min(salvo === 'lawns' ? lawnsLeft(state, shooter) : salvo, unshot);
}

export function outcome(state: LawnsState): Outcome | null {
  const winner = SEATS.find((seat) => hasCleared(state, seat));
  return winner === undefined ? null : { winners: [winner], reason: 'all-eaten' };
}

function afterShot(state: LawnsState, shot: Shot): LawnsState {
  const target = opponentOf(shot.seat);
  const { placed, lawns, marks, eaten, turns, ...before } = at(state.yards, target);
  const lastShots = before.isMidTurn ? [...before.lastShots, shot.cell] : [shot.cell];
  const isMidTurn = turnGoesOn(state, shot, lastShots.length);
  const yard = {
    placed,
    lawns,
    marks: marksAfter(marks, shot, state.variant),
    eaten: shot.lawn === undefined ? eaten : [...eaten, { lawn: shot.lawn, lastBite: shot.cell }],
    lastShots,
    turns: isMidTurn ? turns : turns + 1,
    isMidTurn,
  };
  return { ...state, yards: state.yards.with(target, yard), turn: isMidTurn ? shot.seat : target };
}

function turnGoesOn({ variant, salvoSize }: LawnsState, { result }: Shot, fired: number): boolean {
  if (variant.turn === 'salvo') return fired < salvoSize;
  return variant.turn === 'until-miss' && result !== 'missed';
}

function withYard(state: LawnsState, seat: Seat, change: Partial<Yard>): LawnsState {
  return { ...state, yards: state.yards.with(seat, { ...at(state.yards, seat), ...change }) };
}
