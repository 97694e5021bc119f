import { pick, type Random } from '../../../engine/core/random.ts';
import { ALL_CELLS, type Cell } from '../yard/cell.ts';
import { MARK, type Marks } from '../yard/marks.ts';
import type { Shares } from './estimate-odds.ts';
import { placementIndex } from './placement-index.ts';

/** Eating a lawn reveals the cells around it for free, so a shot at such a cell is worth less. */
const PENALTY_PER_NEIGHBOUR = 0.2;

export interface Prospects {
  /** By cell: the chance that a shot there bites. */
  odds: number[];
  /** By cell: how good a shot there is. */
  worth: number[];
}

const zeroByCell = () => new Array<number>(ALL_CELLS.length).fill(0);

export function prospectsOf(
  marks: Marks,
  shares: Shares,
  penalty = PENALTY_PER_NEIGHBOUR,
): Prospects {
  const odds = zeroByCell();
  const worth = zeroByCell();
  for (const { id, cells, border } of placementIndex().places) {
    const share = shares[id] ?? 0;
    if (share === 0) continue;
    addTo(odds, cells, share);
    addTo(worth, border, -share * penalty);
  }
  for (const cell of ALL_CELLS) {
    if (marks[cell] !== MARK.unknown) odds[cell] = 0;
    worth[cell] = (worth[cell] ?? 0) + (odds[cell] ?? 0);
  }
  return { odds, worth };
}

function addTo(totals: number[], cells: Cell[], amount: number): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    totals[cell] = (totals[cell] ?? 0) + amount;
  }
}

const ROUNDING = 1e-9;

/** The best of the cells that may hold a lawn, with ties drawn by lot. */
export function bestCell({ odds, worth }: Prospects, random: Random, among = ALL_CELLS): Cell {
  let best: Cell[] = [];
  let most = -Infinity;
  for (const cell of among) {
    const value = worth[cell] ?? 0;
    if (odds[cell] === 0 || value < most - ROUNDING) continue;
    if (value > most + ROUNDING) best = [];
    best.push(cell);
    most = value;
  }
  return pick(best, random);
}
