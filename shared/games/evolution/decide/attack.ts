import { at } from '../../../engine/core/lists.ts';
import { message } from '../../../messages/message.ts';
import { ALL_RULES, ruleOf } from '../sets/all-rules.ts';
import type { Threat } from '../sets/trait-rule.ts';
import { has, protects, whyNotEat, whySpent } from '../table/animals.ts';
import type { Trait } from '../sets/all-cards.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, MoveOf, Obstacle, VisibleTable } from '../types.ts';
import { feed } from './food.ts';
import type { MoveBuilder } from './move-builder.ts';

const FOOD_FOR_A_KILL = 2;

export function whyNotHunt(table: VisibleTable, animal: Animal): Obstacle {
  if (!has(animal, 'carnivorous')) return message('evolution.obstacles.noCarnivore');
  return whySpent(animal, 'carnivorous') ?? whyNotEat(table, animal);
}

export function whyNotTarget(table: VisibleTable, attacker: Animal, target: Animal): Obstacle {
  if (target.id === attacker.id) return message('evolution.obstacles.eatsItself');
  for (const { trait } of target.traits) {
    const obstacle = ruleOf(trait)?.shields?.(target, attacker);
    if (obstacle) return obstacle;
  }
  for (const { trait } of attacker.traits) {
    const obstacle = ruleOf(trait)?.hinders?.(attacker, target);
    if (obstacle) return obstacle;
  }
  return table.links.some((link) => protects(link, target))
    ? message('evolution.traits.symbiosis.shield')
    : null;
}

export function threatOn(table: VisibleTable): Threat | null {
  if (!table.attack) return null;
  const attacker = animalAt(table, table.attack.attacker);
  const target = animalAt(table, table.attack.target);
  return {
    table,
    attacker,
    target,
    whyNotInstead: (other) => whyNotTarget(table, attacker, other),
  };
}

const DEFENCES = ALL_RULES.flatMap(([trait, { defence }]) => (defence ? [{ trait, defence }] : []));

export function defencesAgainst(threat: Threat): MoveOf<'defend'>[] {
  const moves: MoveOf<'defend'>[] = [];
  for (const { trait, defence } of DEFENCES) {
    if (!has(threat.target, trait) || whySpent(threat.target, trait)) continue;
    for (const choice of defence.choices(threat)) moves.push({ type: 'defend', trait, ...choice });
  }
  return moves;
}

/** The effects of a defence that has just been chosen. */
export function defend(play: MoveBuilder, threat: Threat, move: MoveOf<'defend'>) {
  const defence = ruleOf(move.trait)?.defence;
  defence?.perform?.(play, threat, move);
  if (!defence?.onRoll) return pressAttack(play);
  const dice = play.roll(threat.target.seat, 1, move.trait);
  if (dice) defendByDice(play, move.trait, dice);
}

export function defendByDice(play: MoveBuilder, trait: Trait, dice: number[]) {
  const threat = threatOn(play.table);
  if (threat) ruleOf(trait)?.defence?.onRoll?.(play, threat, at(dice, 0));
  pressAttack(play);
}

/** Kills the target of an attack that is still on, unless it has a defence left. */
export function pressAttack(play: MoveBuilder) {
  const threat = threatOn(play.table);
  if (!threat || defencesAgainst(threat).length > 0) return;
  const { attacker, target } = threat;
  play.emit({ type: 'died', seat: target.seat, animal: target.id, cause: 'eaten' });
  for (const { trait } of target.traits) ruleOf(trait)?.onEaten?.(play, attacker);
  feed(play, attacker, FOOD_FOR_A_KILL, 'kill');
  for (const [, rule] of ALL_RULES) rule.afterKill?.(play, attacker);
}
