import { seeded, shuffled, type Random } from '../../shared/engine/core/random.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import { shooters } from '../../shared/games/lawns/bots/shooters.ts';
import { followPlan, parsePlan } from '../../shared/games/lawns/plan.ts';
import type { Plan } from '../../shared/games/lawns/types.ts';
import { GOOSE } from '../../shared/games/lawns/variant.ts';
import { cellName, MAX_PLANNED_SHOTS } from '../../shared/games/lawns/yard/cell.ts';
import type { Lawn } from '../../shared/games/lawns/yard/lawn.ts';
import { cellsMarked, MARK } from '../../shared/games/lawns/yard/marks.ts';
import type { Figure, Settings } from './benchmark.ts';
import { meanOf } from './lawns/duels.ts';
import { layouts } from './lawns/layouts.ts';
import { TargetYard } from './lawns/target-yard.ts';

/**
 * At each visit the player shoots by hand, as `hard` does, until a miss. They then leave a plan of
 * random open cells, as the page offers, and come back only when it has paused or run out.
 */
function visitsToClear(layout: Lawn[], cells: number, finish: boolean, random: Random): number {
  const yard = new TargetYard(layout);
  let visits = 0;
  while (!yard.isOver) {
    visits++;
    while (!yard.isOver && yard.fire(shooters.hard(yard.target, random)) !== 'missed');
    const open = shuffled(cellsMarked(yard.target.marks, MARK.unknown), random);
    let plan: Plan | undefined = accepted(
      parsePlan(open.slice(0, cells).map(cellName), finish, GOOSE),
    );
    while (plan && !yard.isOver) {
      const next = followPlan(plan, yard.target, random);
      if (!next.fire) break;
      yard.fire(next.fire);
      plan = next.plan;
    }
  }
  return visits;
}

export function* run({ quick }: Settings): Iterable<Figure> {
  const yards = layouts.uniform.first(quick ? 200 : 2000);
  const random = seeded(3);
  const visits = (cells: number, finish: boolean) =>
    yards.map((layout) => visitsToClear(layout, cells, finish, random));
  const name = 'visits to clear a yard';
  yield meanOf(`${name}, no plan`, visits(0, false));
  yield meanOf(`${name}, plans of 20`, visits(MAX_PLANNED_SHOTS, false));
  yield meanOf(`${name}, plans of 20 with finish`, visits(MAX_PLANNED_SHOTS, true));
}
