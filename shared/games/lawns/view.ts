import { range } from '../../engine/core/lists.ts';
import type { Viewer } from '../../engine/core/rules.ts';
import { planView } from './plan.ts';
import { opponentOf } from './state.ts';
import type { LawnsEvent, LawnsOrders, LawnsState, LawnsView, Yard, YardView } from './types.ts';
import { SIZE } from './yard/cell.ts';
import { laidLawn, lawnNamed, LENGTHS } from './yard/lawn.ts';
import { MARK, withMark } from './yard/marks.ts';

export function view(state: LawnsState, viewer: Viewer, orders: LawnsOrders | null): LawnsView {
  const target = viewer === null ? undefined : state.yards[opponentOf(viewer)];
  return {
    phase: state.phase,
    yards: state.yards.map((yard, seat) => {
      if (seat !== viewer && state.phase !== 'over') return yardView(yard, null);
      const unfinal = seat === viewer ? orders?.layout : undefined;
      return yardView(yard, unfinal?.map(laidLawn) ?? yard.lawns);
    }),
    plan: target && orders?.plan ? planView(orders.plan, target.marks) : null,
    ...(orders?.firedByPlan && { firedByPlan: orders.firedByPlan }),
  };
}

export function tell(event: LawnsEvent, viewer: Viewer): LawnsEvent | null {
  switch (event.type) {
    case 'laid':
      return event.seat === viewer ? event : null;
    case 'placed':
    case 'began':
    case 'shot':
    case 'revealed':
      return event;
  }
}

/** Takes no more of the yard than everyone knows, and its layout only if the viewer may see it. */
function yardView(yard: Omit<Yard, 'lawns'>, layout: Yard['lawns'] | null): YardView {
  const unbitten = (layout ?? [])
    .flatMap(({ cells }) => cells)
    .filter((cell) => yard.marks[cell] === MARK.unknown);
  const marks = withMark(yard.marks, unbitten, MARK.lawn);
  const eaten = yard.eaten.map(({ lawn }) => lawn);
  const uneaten = [...LENGTHS];
  for (const name of eaten) uneaten.splice(uneaten.indexOf(lawnNamed(name).length), 1);
  return {
    grid: range(SIZE).map((row) => marks.slice(row * SIZE, (row + 1) * SIZE)),
    placed: yard.placed,
    lawns: layout?.map(({ name }) => name) ?? eaten,
    uneaten,
    lastShots: yard.lastShots,
  };
}
