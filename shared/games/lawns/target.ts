import { at } from '../../engine/core/lists.ts';
import type { Knowledge } from '../../engine/core/rules.ts';
import { opponentOf } from './state.ts';
import type { LawnsTypes, YardView } from './types.ts';
import { variantOf, type Variant } from './variant.ts';
import { cellName, type Cell } from './yard/cell.ts';
import { cellsMarked, MARK, marksOf, unknownYard, type Marks } from './yard/marks.ts';

/** A yard as the one who shoots at it knows it. */
export interface Target extends Pick<YardView, 'uneaten' | 'turns' | 'lastShots'> {
  variant: Variant;
  marks: Marks;
  /** How many cells the next move at it has. */
  shots: number;
}

/** Leaves out the unbitten lawns that an owner's view shows. */
export const targetOf = (yard: YardView, variant: Variant): Target => ({
  variant,
  marks: marksOf(yard).replaceAll(MARK.lawn, MARK.unknown),
  uneaten: yard.uneaten,
  turns: yard.turns,
  lastShots: yard.lastShots,
  shots: yard.salvo ?? 1,
});

export const untouchedTarget = (variant: Variant): Target => ({
  variant,
  marks: unknownYard(variant),
  uneaten: variant.lawns,
  turns: 0,
  lastShots: [],
  shots: 1,
});

export const targetFor = ({ seat, view, options }: Knowledge<LawnsTypes>) =>
  targetOf(at(view.yards, opponentOf(seat)), variantOf(options));

/** A salvo must be whole, so once these cells run out it takes any others, shaded ones last. */
export function filledUp({ marks, shots }: Target, cells: Cell[]): Cell[] {
  if (cells.length >= shots) return cells.slice(0, shots);
  const unshot = [MARK.unknown, MARK.empty].flatMap((mark) => cellsMarked(marks, mark));
  return [...new Set([...cells, ...unshot])].slice(0, shots);
}

export const moveAt = ({ variant }: Target, cells: Cell[]): LawnsTypes['posted'] =>
  variant.turn === 'salvo'
    ? { type: 'salvo', cells: cells.map(cellName) }
    : { type: 'fire', cell: cellName(at(cells, 0)) };
