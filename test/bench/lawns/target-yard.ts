import type { Random } from '../../../shared/engine/core/random.ts';
import type { Shooter } from '../../../shared/games/lawns/bots/shooters.ts';
import type { Target } from '../../../shared/games/lawns/odds/target.ts';
import { marksAfter, UNKNOWN_YARD } from '../../../shared/games/lawns/state.ts';
import type { ShotResult } from '../../../shared/games/lawns/types.ts';
import { cellName, type Cell } from '../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName, LENGTHS, type Lawn } from '../../../shared/games/lawns/yard/lawn.ts';
import { MARK } from '../../../shared/games/lawns/yard/marks.ts';

/** One yard under fire, without the cost of a whole game around it. */
export class TargetYard implements Target {
  marks = UNKNOWN_YARD;
  uneaten = LENGTHS;
  private readonly lawns: { lawn: Lawn; cells: Cell[] }[];

  constructor(layout: Lawn[]) {
    this.lawns = layout.map((lawn) => ({ lawn, cells: cellsOf(lawn) }));
  }

  get isOver() {
    return this.uneaten.length === 0;
  }

  fire(cell: Cell): ShotResult {
    if (this.marks[cell] !== MARK.unknown) throw new Error(`${cellName(cell)} is not open.`);
    const hit = this.lawns.find(({ cells }) => cells.includes(cell));
    const ate = hit?.cells.every((other) => other === cell || this.marks[other] === MARK.bitten);
    const result = hit ? (ate ? 'ate' : 'bite') : 'missed';
    const lawn = hit && ate ? lawnName(hit.lawn) : undefined;
    this.marks = marksAfter(this.marks, { type: 'shot', cell: cellName(cell), result, lawn });
    if (hit && ate) this.uneaten = this.uneaten.toSpliced(this.uneaten.indexOf(hit.lawn.length), 1);
    return result;
  }
}

export function missesToClear(yard: TargetYard, shoot: Shooter, random: Random): number {
  let misses = 0;
  while (!yard.isOver) {
    const { marks, uneaten } = yard;
    if (yard.fire(shoot({ marks, uneaten }, random)) === 'missed') misses++;
  }
  return misses;
}
