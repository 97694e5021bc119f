import type { Seat } from '../../../engine/core/rules.ts';
import { awaited } from '../table/state.ts';
import type { EvolutionMove, VisibleTable } from '../types.ts';
import { defencesAgainst, threatOn } from './attack.ts';
import { developmentMoves } from './development.ts';
import { feedingMoves } from './feeding.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Works on the state, and on the seat's own view. */
export function legalMoves(table: VisibleTable, seat: Seat): EvolutionMove[] {
  if (awaited(table) !== seat) return [];
  if (table.dice) return throwsOf(table.dice.count).map((dice) => ({ type: 'roll', dice }));
  const threat = threatOn(table);
  if (threat) return defencesAgainst(threat);
  return table.phase === 'development' ? developmentMoves(table, seat) : feedingMoves(table, seat);
}

/** Each throw once, with its lowest die first. */
function throwsOf(count: number, lowest = 1): number[][] {
  if (count === 0) return [[]];
  return FACES.slice(lowest - 1).flatMap((die) =>
    throwsOf(count - 1, die).map((rest) => [die, ...rest]),
  );
}
