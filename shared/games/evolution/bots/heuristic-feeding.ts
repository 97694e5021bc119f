import type { Seat } from '../../../engine/core/rules.ts';
import { whyNotHunt } from '../decide/attack.ts';
import { has, isFed, linksOf } from '../table/animals.ts';
import { pointsOn } from '../table/score.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, EvolutionMove, MoveOf, VisibleTable } from '../types.ts';
import { worthOf } from './heuristic-development.ts';

/** Feed what is worth most and nearest to fed, eat opponents, and leave them nothing. */
export function rateFeeding(table: VisibleTable, seat: Seat, move: EvolutionMove): number {
  switch (move.type) {
    case 'take':
      return rateTake(table, animalAt(table, move.animal));
    case 'attack':
      return rateAttack(table, animalAt(table, move.animal), animalAt(table, move.target));
    case 'burn':
      return table.bank > 0 ? 0.1 : move.amount;
    case 'use':
      return rateUse(table, seat, move);
    case 'defend':
      return rateDefence(table, move);
    default:
      return 0;
  }
}

function rateTake(table: VisibleTable, animal: Animal): number {
  if (isFed(animal) || animal.poisoned) return 0.5;
  const shortfall = animal.need - animal.food;
  const hasOtherMeans =
    animal.fat >= shortfall ||
    (has(animal, 'hibernation') && !animal.hibernatedLastRound && !table.final);
  const urgency = hasOtherMeans ? 0 : pointsOn(table, animal) / shortfall;
  return 1 + urgency + linksOf(table, animal).length;
}

function rateAttack(table: VisibleTable, attacker: Animal, target: Animal): number {
  const own = pointsOn(table, attacker);
  const meal = isFed(attacker) ? 0 : own / 2;
  const poison = has(target, 'poisonous') && !attacker.poisoned ? 1.5 * own : 0;
  const prey = pointsOn(table, target);
  if (target.seat === attacker.seat) {
    return table.bank > 0 ? -1 : meal - poison - (isFed(target) ? prey : 0.5);
  }
  const odds = has(target, 'tail-loss') ? 0.3 : has(target, 'running') ? 0.5 : 1;
  const danger = whyNotHunt(table, target) ? 0 : 3;
  return odds * (prey + danger + meal) - poison;
}

function rateUse(
  table: VisibleTable,
  seat: Seat,
  { trait, animal, target }: MoveOf<'use'>,
): number {
  if (target !== undefined) return animalAt(table, target).seat === seat ? -1 : 20;
  if (trait === 'hibernation')
    return table.bank === 0 && !isFed(animalAt(table, animal)) ? 0.9 : -1;
  let wanted = 0;
  for (const own of table.animals)
    if (own.seat === seat && !isFed(own)) wanted += own.need - own.food;
  return wanted === 0 || table.bank > wanted * table.players.length ? 0.2 : -1;
}

function rateDefence(table: VisibleTable, { target, drop }: MoveOf<'defend'>): number {
  if (drop === 'parasite') return 1;
  if (drop) return drop === 'tail-loss' ? -3 : -worthOf(drop) / 2;
  if (target === undefined) return 0;
  const decoy = animalAt(table, target);
  return -pointsOn(table, decoy) / (has(decoy, 'poisonous') ? 4 : 1);
}
