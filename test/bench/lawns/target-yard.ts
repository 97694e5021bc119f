import type { Random } from '../../../shared/engine/core/random.ts';
import type { Shooter } from '../../../shared/games/lawns/bots/shooters.ts';
import { marksAfter } from '../../../shared/games/lawns/state.ts';
import { untouchedTarget, type Target } from '../../../shared/games/lawns/target.ts';
import type { ShotResult } from '../../../shared/games/lawns/types.ts';
import { GOOSE } from '../../../shared/games/lawns/variant.ts';
import { cellName, type Cell } from '../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName, type Lawn } from '../../../shared/games/lawns/yard/lawn.ts';
import { MARK } from '../../../shared/games/lawns/yard/marks.ts';

/** One yard under single shots, without the cost of a whole game around it. */
export class TargetYard {
  /** Its `turns` are the misses. */
  target: Target;
  private readonly lawns: { lawn: Lawn; cells: Cell[] }[];

  constructor(layout: Lawn[], variant = GOOSE) {
    this.target = untouchedTarget(variant);
    this.lawns = layout.map((lawn) => ({ lawn, cells: cellsOf(lawn) }));
  }

  get isOver() {
    return this.target.uneaten.length === 0;
  }

  fire([cell = -1]: Cell[]): ShotResult {
    const { variant, marks, uneaten, turns } = this.target;
    if (marks[cell] !== MARK.unknown) throw new Error(`${cellName(cell)} is not open.`);
    const hit = this.lawns.find(({ cells }) => cells.includes(cell));
    const ate = hit?.cells.every((other) => other === cell || marks[other] === MARK.bitten);
    const result = hit ? (ate ? 'ate' : 'bite') : 'missed';
    const lawn = hit && ate ? lawnName(hit.lawn) : undefined;
    this.target = {
      ...this.target,
      marks: marksAfter(marks, { type: 'shot', cell: cellName(cell), result, lawn }, variant),
      uneaten: hit && ate ? uneaten.toSpliced(uneaten.indexOf(hit.lawn.length), 1) : uneaten,
      turns: hit ? turns : turns + 1,
    };
    return result;
  }
}

export function missesToClear(yard: TargetYard, shoot: Shooter, random: Random): number {
  while (!yard.isOver) yard.fire(shoot(yard.target, random));
  return yard.target.turns;
}
