import { range } from '../../shared/engine/lists.ts';
import { pick, seeded, type Random } from '../../shared/engine/random.ts';
import { arrange, packedLayout } from '../../shared/games/lawns/bots/packing.ts';
import type { Shooter } from '../../shared/games/lawns/bots/shooters.ts';
import { cellName, type Cell } from '../../shared/games/lawns/cell.ts';
import { cellsOf, lawnName, LENGTHS, type Lawn } from '../../shared/games/lawns/lawn.ts';
import { MARK } from '../../shared/games/lawns/marks.ts';
import { isOnRim } from '../../shared/games/lawns/odds/atlas.ts';
import type { Target } from '../../shared/games/lawns/odds/target.ts';
import { randomLayout } from '../../shared/games/lawns/random-layout.ts';
import { marksAfter, UNKNOWN_YARD } from '../../shared/games/lawns/state.ts';
import type { ShotResult } from '../../shared/games/lawns/types.ts';

/** The long lawns on the rim, each moved three times to where it shades the fewest new cells. */
export function edgeLayout(random: Random): Lawn[] {
  return arrange(
    (spots, round) => {
      const onRim = spots.filter(({ place }) => place.cells.every(isOnRim));
      const least = Math.min(...onRim.map(({ shade }) => shade));
      const choices = round === 0 ? onRim : onRim.filter(({ shade }) => shade === least);
      return choices.length > 0 ? pick(choices, random) : undefined;
    },
    (spots) => (spots.length > 0 ? pick(spots, random) : undefined),
  );
}

const FAMILIES = { uniform: randomLayout, edge: edgeLayout, expert: packedLayout };

export function layouts(family: keyof typeof FAMILIES, count: number, seed = 1): Lawn[][] {
  const random = seeded(seed);
  return range(count).map(() => FAMILIES[family](random));
}

/** One yard under fire, without the cost of a whole game around it. */
export class Raid implements Target {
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

export function missesToClear(raid: Raid, shoot: Shooter, random: Random): number {
  let misses = 0;
  while (!raid.isOver) {
    const { marks, uneaten } = raid;
    if (raid.fire(shoot({ marks, uneaten }, random)) === 'missed') misses++;
  }
  return misses;
}
