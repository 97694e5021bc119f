import type { Random } from '../../engine/core/random.ts';
import { illegal, notNow, Refusal } from '../../engine/core/refusal.ts';
import type { StandingOrders } from '../../engine/core/rules.ts';
import { message } from '../../messages/message.ts';
import { followPlan, parsePlan } from './plan.ts';
import { orders as schema } from './schemas.ts';
import { bothPlaced } from './state.ts';
import { moveAt, targetFor } from './target.ts';
import type { LawnsTypes, Placing, Plan } from './types.ts';
import type { Variant } from './variant.ts';
import { cellName } from './yard/cell.ts';
import { lawnName, type Lawn } from './yard/lawn.ts';
import { parseGrid, parseLayout } from './yard/layout.ts';
import { randomLayout } from './yard/random-layout.ts';

export const orders: StandingOrders<LawnsTypes> = {
  schema,

  give(state, _seat, move, standing, random) {
    if (move.type === 'plan') {
      const plan = parsePlan(move.cells, move.finish ?? false, state.variant);
      return plan instanceof Refusal ? plan : { ...standing, plan };
    }
    if (move.type !== 'place') return null;
    if (state.phase !== 'placing') {
      return notNow('lawns-fixed', message('lawnsRefusals.lawnsFixed'));
    }
    const layout = layoutFrom(move, state.variant, random);
    return layout instanceof Refusal ? layout : { ...standing, layout: layout.map(lawnName) };
  },

  follow(knowledge, standing, random) {
    const { view } = knowledge;
    const { layout } = standing;
    if (view.phase === 'placing') {
      if (!layout) return { orders: standing };
      if (!bothPlaced(view)) return { move: { type: 'ready' }, orders: standing };
      return { move: { type: 'lay', lawns: layout }, orders: justPlan(standing.plan) };
    }
    if (!standing.plan) return { orders: standing.firedByPlan ? standing : null };
    const target = targetFor(knowledge);
    const { fire, plan } = followPlan(standing.plan, target, random);
    const { firedByPlan } = standing;
    if (!fire) return { orders: firedByPlan ? { ...justPlan(plan), firedByPlan } : justPlan(plan) };
    return {
      move: moveAt(target, fire),
      orders: { plan, firedByPlan: [...(firedByPlan ?? []), ...fire.map(cellName)] },
    };
  },
};

const justPlan = (plan?: Plan) => (plan ? { plan } : null);

function layoutFrom(
  { lawns, grid, random }: Placing,
  variant: Variant,
  chance: Random,
): Lawn[] | Refusal {
  if ([lawns, grid, random].filter(Boolean).length !== 1) {
    return illegal('bad-layout', message('lawnsRefusals.layout.oneField'));
  }
  if (lawns) return parseLayout(lawns, variant);
  return grid ? parseGrid(grid, variant) : randomLayout(variant, chance);
}
