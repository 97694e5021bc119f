import { pick, type Random } from '../../engine/core/random.ts';
import { illegal, Refusal } from '../../engine/core/refusal.ts';
import type { LawnsView, Plan } from './types.ts';
import { cellName, cellNamed, MAX_PLANNED_SHOTS, parseCell } from './yard/cell.ts';
import { cellsMarked, finishingShots, MARK, type Marks } from './yard/marks.ts';

export function parsePlan(texts: readonly string[], finish: boolean): Plan | Refusal {
  const cells = new Set<string>();
  for (const text of texts) {
    const cell = parseCell(text);
    if (cell instanceof Refusal) return cell;
    cells.add(cellName(cell));
  }
  if (cells.size <= MAX_PLANNED_SHOTS) return { cells: [...cells], finish };
  const detail = `A plan holds at most ${MAX_PLANNED_SHOTS} cells, and this one has ${cells.size}.`;
  return illegal('plan-too-long', detail);
}

/** The plan's next shot, if it has one now, and what is left of it. `marks` are of the target. */
export function followPlan(
  plan: Plan,
  marks: Marks,
  random: Random,
): { cell?: string; plan?: Plan } {
  const { finish } = plan;
  const cells = openCells(plan, marks);
  const obvious = finish ? finishingShots(marks) : [];
  if (obvious.length > 0) return { cell: cellName(pick(obvious, random)), plan: { cells, finish } };

  const [cell, ...rest] = cells;
  if (cell === undefined) return {};
  const justBit = plan.fired !== undefined && marks[cellNamed(plan.fired)] === MARK.bitten;
  if (justBit || isPaused(plan, marks)) {
    return { plan: { cells, finish, pausedAtMisses: missesIn(marks) } };
  }
  return { cell, plan: { cells: rest, finish, fired: cell } };
}

export function planView(plan: Plan, marks: Marks): LawnsView['plan'] {
  const cells = openCells(plan, marks);
  const isFinishing = plan.finish && marks.includes(MARK.bitten);
  if (cells.length === 0 && !isFinishing) return null;
  return { cells, finish: plan.finish, paused: isPaused(plan, marks) };
}

const openCells = ({ cells }: Plan, marks: Marks) =>
  cells.filter((name) => marks[cellNamed(name)] === MARK.unknown);

const missesIn = (marks: Marks) => cellsMarked(marks, MARK.missed).length;

const isPaused = (plan: Plan, marks: Marks) => plan.pausedAtMisses === missesIn(marks);
