import { at } from '../../engine/core/lists.ts';
import type { Seat, Viewer } from '../../engine/core/rules.ts';
import { planView } from './plan.ts';
import { nextSalvoSize, opponentOf } from './state.ts';
import { targetOf } from './target.ts';
import type { LawnsEvent, LawnsOrders, LawnsState, LawnsView, Yard, YardView } from './types.ts';
import { laidLawn, lawnNamed } from './yard/lawn.ts';
import { gridOf, MARK, withMark } from './yard/marks.ts';

export function view(state: LawnsState, viewer: Viewer, orders: LawnsOrders | null): LawnsView {
  const yards = state.yards.map(({ lawns }, seat) => {
    if (seat !== viewer && state.phase !== 'over') return yardView(state, seat, null);
    const unfinal = seat === viewer ? orders?.layout : undefined;
    return yardView(state, seat, unfinal?.map(laidLawn) ?? lawns);
  });
  const target = viewer === null ? undefined : yards[opponentOf(viewer)];
  return {
    phase: state.phase,
    yards,
    plan: target && orders?.plan ? planView(orders.plan, targetOf(target, state.variant)) : null,
    ...(orders?.firedByPlan && { firedByPlan: orders.firedByPlan }),
  };
}

export function tell(event: LawnsEvent, viewer: Viewer): LawnsEvent | null {
  switch (event.type) {
    case 'laid':
      return event.seat === viewer ? event : null;
    case 'placed':
    case 'began':
    case 'salvo':
    case 'shot':
    case 'revealed':
      return event;
  }
}

/** Takes no more of the yard than everyone knows, and its layout only if the viewer may see it. */
function yardView(state: LawnsState, owner: Seat, layout: Yard['lawns'] | null): YardView {
  const { variant } = state;
  const yard: Omit<Yard, 'lawns'> = at(state.yards, owner);
  const unbitten = (layout ?? [])
    .flatMap(({ cells }) => cells)
    .filter((cell) => yard.marks[cell] === MARK.unknown);
  const eaten = yard.eaten.map(({ lawn }) => lawn);
  const uneaten = [...variant.lawns];
  for (const name of eaten) uneaten.splice(uneaten.indexOf(lawnNamed(name).length), 1);
  return {
    grid: gridOf(withMark(yard.marks, unbitten, MARK.lawn), variant),
    placed: yard.placed,
    lawns: layout?.map(({ name }) => name) ?? eaten,
    uneaten,
    lastShots: yard.lastShots,
    turns: yard.turns,
    ...(variant.turn === 'salvo' && { salvo: nextSalvoSize(state, opponentOf(owner)) }),
  };
}
