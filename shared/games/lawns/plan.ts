import { pick, shuffled, type Random } from '../../engine/core/random.ts';
import { illegal, Refusal } from '../../engine/core/refusal.ts';
import { message } from '../../messages/message.ts';
import { filledUp, type Target } from './target.ts';
import type { LawnsView, Plan } from './types.ts';
import type { Size } from './variant.ts';
import { cellName, cellNamed, MAX_PLANNED_SHOTS, parseCells, type Cell } from './yard/cell.ts';
import { cellsMarked, finishingShots, MARK, type Marks } from './yard/marks.ts';

export function parsePlan(texts: readonly string[], finish: boolean, size: Size): Plan | Refusal {
  const parsed = parseCells(texts, size);
  if (parsed instanceof Refusal) return parsed;
  const cells = [...new Set(parsed)].map(cellName);
  if (cells.length <= MAX_PLANNED_SHOTS) return { cells, finish };
  const why = message('lawnsRefusals.planTooLong', {
    most: MAX_PLANNED_SHOTS,
    count: cells.length,
  });
  return illegal('plan-too-long', why);
}

/** The cells of the plan's next move, if it has one now, and what is left of the plan. */
export function followPlan(
  plan: Plan,
  target: Target,
  random: Random,
): { fire?: Cell[]; plan?: Plan } {
  const { finish } = plan;
  const { marks, shots } = target;
  const cells = openCells(plan, marks);
  const obvious = finish ? finishingShots(marks, target.variant) : [];
  if (obvious.length === 0 && cells.length === 0) return {};
  if (!finish && (hasJustBitten(plan, target) || isPaused(plan, target))) {
    return { plan: { cells, finish, pausedAtMisses: target.turns } };
  }

  const first =
    obvious.length > 0 && shots === 1 ? [pick(obvious, random)] : shuffled(obvious, random);
  const wanted = [...new Set([...first, ...cells.map(cellNamed)])];
  const needed = Math.min(shots, cellsMarked(marks, MARK.unknown).length);
  if (wanted.length < needed) return { plan: { cells, finish } };
  const fire = filledUp(target, wanted);
  const rest = cells.filter((name) => !fire.includes(cellNamed(name)));
  return { fire, plan: { cells: rest, finish, fired: fire.map(cellName).at(-1) } };
}

export function planView(plan: Plan, target: Target): LawnsView['plan'] {
  const cells = openCells(plan, target.marks);
  const isFinishing = plan.finish && target.marks.includes(MARK.bitten);
  if (cells.length === 0 && !isFinishing) return null;
  return { cells, finish: plan.finish, paused: isPaused(plan, target) };
}

const openCells = ({ cells }: Plan, marks: Marks) =>
  cells.filter((name) => marks[cellNamed(name)] === MARK.unknown);

function hasJustBitten({ fired }: Plan, { variant, marks, lastShots }: Target): boolean {
  if (fired === undefined) return false;
  const move = variant.turn === 'salvo' ? lastShots : [fired];
  return move.some((name) => marks[cellNamed(name)] === MARK.bitten);
}

const isPaused = (plan: Plan, { turns }: Target) => plan.pausedAtMisses === turns;
