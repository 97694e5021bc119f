import type { Seat } from '../../../engine/core/rules.ts';
import { message } from '../../../messages/message.ts';
import { TRAITS } from '../sets/all-cards.ts';
import { ruleOf } from '../sets/all-rules.ts';
import type { Action } from '../sets/trait-rule.ts';
import { burnable, canEat, whySpent } from '../table/animals.ts';
import { animalsOf } from '../table/state.ts';
import type { Animal, EvolutionMove, Obstacle, VisibleTable } from '../types.ts';
import { whyNotPlace } from './development.ts';
import { lossesOf } from './losses.ts';
import { attacksOn, whyNotHunt } from './reach.ts';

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
    addUses(table, animal, moves);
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
  table.loose.forEach(({ trait }, index) => {
    const isFirstCopy = table.loose.findIndex((card) => card.trait === trait) === index;
    if (isFirstCopy && !whyNotPlace(animal.seat, trait, animal)) {
      moves.push({ type: 'claim', trait, animal: id });
    }
  });
  if (whyNotHunt(table, animal)) return;
  for (const target of table.animals) {
    for (const attack of attacksOn(table, animal, target)) moves.push(attack);
  }
}

function addUses(table: VisibleTable, animal: Animal, moves: EvolutionMove[]) {
  for (const { trait } of animal.traits) {
    const action = ruleOf(trait)?.action;
    if (!action || (table.mainActionSpent && TRAITS[trait].isMainAction)) continue;
    if (whySpent(animal, trait) || action.whyNot(table, animal)) continue;
    const move = { type: 'use', trait, animal: animal.id } as const;
    if (action.whyNotOn) {
      for (const target of table.animals) {
        if (!whyNotAim(action, animal, target)) moves.push({ ...move, target: target.id });
      }
    } else if (action.whyNotLose) {
      for (const loss of lossesOf(table, animal)) {
        if (!action.whyNotLose(table, animal, loss)) moves.push({ ...move, ...loss });
      }
    } else {
      moves.push(move);
    }
  }
}
