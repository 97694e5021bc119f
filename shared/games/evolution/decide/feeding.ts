import type { Seat } from '../../../engine/core/rules.ts';
import { message } from '../../../messages/message.ts';
import { ruleOf } from '../sets/all-rules.ts';
import type { Action } from '../sets/trait-rule.ts';
import { burnable, canEat, whySpent } from '../table/animals.ts';
import { animalsOf } from '../table/state.ts';
import type { Animal, EvolutionMove, Obstacle, VisibleTable } from '../types.ts';
import { whyNotHunt, whyNotTarget } from './attack.ts';

/** An animal that keeps its owner from ending the turn, since it could take from the bank. */
export function mustBeFed(table: VisibleTable, seat: Seat): Animal | undefined {
  if (table.mainActionSpent || table.bank === 0) return undefined;
  return table.animals.find((animal) => animal.seat === seat && canEat(table, animal));
}

export const whyNotAim = (action: Action, animal: Animal, target: Animal): Obstacle =>
  animal.id === target.id
    ? message('evolution.obstacles.aimsAtItself')
    : (action.whyNotOn?.(target) ?? null);

export function feedingMoves(table: VisibleTable, seat: Seat): EvolutionMove[] {
  const moves: EvolutionMove[] = [];
  for (const animal of animalsOf(table, seat)) {
    if (!table.mainActionSpent) addMainActions(table, animal, moves);
    addFreeActions(table, animal, moves);
  }
  if (!mustBeFed(table, seat)) moves.push({ type: table.acted ? 'finish' : 'pass' });
  return moves;
}

function addMainActions(table: VisibleTable, animal: Animal, moves: EvolutionMove[]) {
  const { id } = animal;
  if (table.bank > 0 && canEat(table, animal)) moves.push({ type: 'take', animal: id });
  for (let amount = burnable(animal); amount > 0; amount--) {
    moves.push({ type: 'burn', animal: id, amount });
  }
  if (whyNotHunt(table, animal)) return;
  for (const target of table.animals) {
    if (whyNotTarget(table, animal, target)) continue;
    moves.push({ type: 'attack', animal: id, target: target.id });
  }
}

function addFreeActions(table: VisibleTable, animal: Animal, moves: EvolutionMove[]) {
  for (const { trait } of animal.traits) {
    const action = ruleOf(trait)?.action;
    if (!action || whySpent(animal, trait) || action.whyNot(table, animal)) continue;
    if (!action.whyNotOn) {
      moves.push({ type: 'use', trait, animal: animal.id });
      continue;
    }
    for (const target of table.animals) {
      if (whyNotAim(action, animal, target)) continue;
      moves.push({ type: 'use', trait, animal: animal.id, target: target.id });
    }
  }
}
