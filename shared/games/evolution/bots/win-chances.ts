import { sum } from '../../../engine/analysis/statistics.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { scoreOf } from '../table/score.ts';
import { animalsOf, playerAt } from '../table/state.ts';
import type { VisibleTable } from '../types.ts';

// The weights here are rounded from a logistic fit to games between medium computers.

/** What a seat has between rounds, in points. Cards and the animals that draw them count too. */
export function strengthOf(table: VisibleTable, seat: Seat): number {
  const { total } = scoreOf(table, seat);
  if (table.winners) return total;
  const cards = playerAt(table, seat).hand.length;
  return total + (table.final ? 0.7 * cards : 1.5 * cards + animalsOf(table, seat).length);
}

/** Each seat's chance to win, judged between rounds. */
export function winChances(table: VisibleTable): number[] {
  const { players, winners, final, deckSize } = table;
  const doubt = final ? 4 : 6 + deckSize / 15;
  const weights = players.map(({ left }, seat) => {
    if (winners) return winners.includes(seat) ? 1 : 0;
    return left ? 0 : Math.exp(strengthOf(table, seat) / doubt);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
