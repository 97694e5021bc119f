import type { Seat } from '../../../engine/core/rules.ts';
import { ruleOf } from '../sets/all-rules.ts';
import { animalAt, awaited } from '../table/state.ts';
import type { EvolutionMove, Question, VisibleTable } from '../types.ts';
import { developmentMoves } from './development.ts';
import { feedingMoves } from './feeding.ts';
import { attacksOn, defencesAgainst, mayDecline, strikeOf, threatOn } from './reach.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Works on the state, and on the seat's own view. */
export function legalMoves(table: VisibleTable, seat: Seat): EvolutionMove[] {
  if (awaited(table) !== seat) return [];
  if (table.dice) return throwsOf(table.dice.count).map((dice) => ({ type: 'roll', dice }));
  if (table.question) return answersTo(table, table.question);
  const threat = threatOn(table);
  if (threat) {
    const defences = defencesAgainst(threat);
    return mayDecline(defences) ? [...defences, { type: 'decline' }] : defences;
  }
  return table.phase === 'development' ? developmentMoves(table, seat) : feedingMoves(table, seat);
}

/** The usual answer is first, and `decline` is last. */
export function answersTo(table: VisibleTable, question: Question): EvolutionMove[] {
  const { about, trait, attacker, target } = question;
  if (about === 'strike') {
    const attacks = attacksOn(table, animalAt(table, attacker), animalAt(table, target), trait);
    const isCompulsory = attacks.length > 0 && !strikeOf(trait)?.isOptional;
    return isCompulsory ? attacks : [...attacks, { type: 'decline' }];
  }
  const threat = threatOn(table);
  const rescuers = (threat && ruleOf(trait)?.rescue?.rescuers(threat)) ?? [];
  const uses = rescuers.map(({ id }) => ({ type: 'use', trait, animal: id }) as const);
  return [...uses, { type: 'decline' }];
}

/** Each throw once, with its lowest die first. */
function throwsOf(count: number, lowest = 1): number[][] {
  if (count === 0) return [[]];
  return FACES.slice(lowest - 1).flatMap((die) =>
    throwsOf(count - 1, die).map((rest) => [die, ...rest]),
  );
}
