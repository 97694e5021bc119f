import { pick, type Random } from '../../../engine/core/random.ts';
import { filledUp, type Target } from '../target.ts';
import type { Cell } from '../yard/cell.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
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

export function prospectsOf(
  { variant, marks }: Target,
  shares: Shares,
  penalty = PENALTY_PER_NEIGHBOUR,
): Prospects {
  const odds = new Array<number>(marks.length).fill(0);
  const worth = new Array<number>(marks.length).fill(0);
  for (const { id, cells, border } of placementIndex(variant).places) {
    const share = shares[id] ?? 0;
    if (share === 0) continue;
    addTo(odds, cells, share);
    addTo(worth, border, -share * penalty);
  }
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== MARK.unknown) odds[cell] = 0;
    worth[cell] = (worth[cell] ?? 0) + (odds[cell] ?? 0);
    // Places that are only counted can add up to more than certainty.
    odds[cell] = Math.min(1, odds[cell] ?? 0);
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

/** The best of these cells that may hold a lawn, if any may, with ties drawn by lot. */
export function bestCell(
  { odds, worth }: Prospects,
  among: Cell[],
  random: Random,
): Cell | undefined {
  let best: Cell[] = [];
  let most = -Infinity;
  for (const cell of among) {
    const value = worth[cell] ?? 0;
    if (odds[cell] === 0 || value < most - ROUNDING) continue;
    if (value > most + ROUNDING) best = [];
    best.push(cell);
    most = value;
  }
  return best.length > 0 ? pick(best, random) : undefined;
}

/** One shot is enough to find a lawn, so a second at the same unbitten place counts for little. */
const WORTH_OF_SECOND_SHOT = 0.1;

/** The cells of the best move: one, or a whole salvo. */
export function bestCells(
  target: Target,
  shares: Shares,
  random: Random,
  penalty?: number,
): Cell[] {
  const { variant, marks, shots } = target;
  const open = cellsMarked(marks, MARK.unknown);
  const left = shots > 1 ? [...shares] : shares;
  const chosen: Cell[] = [];
  for (;;) {
    const among = open.filter((cell) => !chosen.includes(cell));
    const cell = bestCell(prospectsOf(target, left, penalty), among, random);
    if (cell === undefined || chosen.push(cell) >= shots) return filledUp(target, chosen);
    for (const { id, cells } of placementIndex(variant).cells[cell]?.places ?? []) {
      if (cells.some((other) => marks[other] === MARK.bitten)) continue;
      left[id] = (left[id] ?? 0) * WORTH_OF_SECOND_SHOT;
    }
  }
}
