// Cells and lawns go by their names here, as in the API: `B7`, `A1-D1`.
import type { Random } from '../engine/core/random.ts';
import { Refusal } from '../engine/core/refusal.ts';
import type { YardView } from '../games/lawns/types.ts';
import * as cell from '../games/lawns/yard/cell.ts';
import * as lawn from '../games/lawns/yard/lawn.ts';
import * as layout from '../games/lawns/yard/layout.ts';
import * as marks from '../games/lawns/yard/marks.ts';
import * as drawn from '../games/lawns/yard/random-layout.ts';

export { MARK } from '../games/lawns/yard/marks.ts';
export type { YardView as Yard };

type Grid = Pick<YardView, 'grid'>;

/** The name of a cell in any ordinary spelling: `b 7` is `B7`. */
export function parseCell(text: string): string | Refusal {
  const parsed = cell.parseCell(text);
  return parsed instanceof Refusal ? parsed : cell.cellName(parsed);
}

/** The lawns as the server would spell them, or its refusal, with `facts.faults`. */
export function parseLayout(lawns: readonly string[]): string[] | Refusal {
  const parsed = layout.parseLayout(lawns);
  return parsed instanceof Refusal ? parsed : parsed.map(lawn.lawnName);
}

/** Drawn evenly from all legal layouts. */
export const randomLayout = (random: Random): string[] =>
  drawn.randomLayout(random).map(lawn.lawnName);

/** The cells of a yard that show one `MARK`, row by row. */
export const cellsMarked = (yard: Grid, mark: string): string[] =>
  marks.cellsMarked(marks.marksOf(yard), mark).map(cell.cellName);

/** The cells where a bitten lawn may go on. None if no lawn is half eaten. */
export const finishingShots = (yard: Grid): string[] =>
  marks.finishingShots(marks.marksOf(yard)).map(cell.cellName);
