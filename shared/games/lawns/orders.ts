import { at } from '../../engine/core/lists.ts';
import type { Random } from '../../engine/core/random.ts';
import { illegal, notNow, Refusal } from '../../engine/core/refusal.ts';
import type { StandingOrders } from '../../engine/core/rules.ts';
import { followPlan, parsePlan } from './plan.ts';
import { orders as schema } from './schemas.ts';
import { bothPlaced, opponentOf } from './state.ts';
import type { LawnsTypes, Placing, Plan } from './types.ts';
import { lawnName, type Lawn } from './yard/lawn.ts';
import { parseGrid, parseLayout } from './yard/layout.ts';
import { marksOf } from './yard/marks.ts';
import { randomLayout } from './yard/random-layout.ts';

export const orders: StandingOrders<LawnsTypes> = {
  schema,

  give(state, _seat, move, standing, random) {
    if (move.type === 'plan') {
      const plan = parsePlan(move.cells, move.finish ?? false);
      return plan instanceof Refusal ? plan : { ...standing, plan };
    }
    if (move.type !== 'place') return null;
    if (state.phase !== 'placing') {
      return notNow('lawns-fixed', 'Shooting has begun, so the lawns can no longer be moved.');
    }
    const layout = layoutFrom(move, random);
    return layout instanceof Refusal ? layout : { ...standing, layout: layout.map(lawnName) };
  },

  follow({ seat, view }, standing, random) {
    const { layout } = standing;
    if (view.phase === 'placing') {
      if (!layout) return { orders: standing };
      if (!bothPlaced(view)) return { move: { type: 'ready' }, orders: standing };
      return { move: { type: 'lay', lawns: layout }, orders: justPlan(standing.plan) };
    }
    if (!standing.plan) return { orders: standing.firedByPlan ? standing : null };
    const target = marksOf(at(view.yards, opponentOf(seat)));
    const { cell, plan } = followPlan(standing.plan, target, random);
    const { firedByPlan } = standing;
    if (!cell) return { orders: firedByPlan ? { ...justPlan(plan), firedByPlan } : justPlan(plan) };
    return {
      move: { type: 'fire', cell },
      orders: { plan, firedByPlan: [...(firedByPlan ?? []), cell] },
    };
  },
};

const justPlan = (plan?: Plan) => (plan ? { plan } : null);

function layoutFrom({ lawns, grid, random }: Placing, chance: Random): Lawn[] | Refusal {
  if ([lawns, grid, random].filter(Boolean).length !== 1) {
    return illegal('bad-layout', 'Send exactly one of "lawns", "grid" and "random".');
  }
  if (lawns) return parseLayout(lawns);
  return grid ? parseGrid(grid) : randomLayout(chance);
}
