import { at } from '../../../engine/core/lists.ts';
import type { Trait } from '../sets/all-cards.ts';
import { ALL_RULES, ruleOf } from '../sets/all-rules.ts';
import type { Threat } from '../sets/trait-rule.ts';
import type { MoveOf } from '../types.ts';
import { feed } from './food.ts';
import type { MoveBuilder } from './move-builder.ts';
import { defencesAgainst, ignoredOn, threatOn } from './reach.ts';

const FOOD_FOR_A_KILL = 2;

const RESCUES = ALL_RULES.flatMap(([trait, { rescue }]) => (rescue ? [{ trait, rescue }] : []));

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

/** Kills the target of an attack that is still on, unless it is rescued or has a defence left. */
export function pressAttack(play: MoveBuilder) {
  const threat = threatOn(play.table);
  if (!threat) return;
  const { attacker, target } = threat;
  for (const { trait, rescue } of RESCUES) {
    if (rescue.rescuers(threat).includes(target)) return rescue.perform(play, threat, target);
    if (!rescue.seemsPossible(threat)) continue;
    const animals = { attacker: attacker.id, target: target.id };
    return play.emit({ type: 'asked', about: 'rescue', seat: target.seat, trait, ...animals });
  }
  if (defencesAgainst(threat).length === 0) kill(play, threat);
}

export function kill(play: MoveBuilder, { attacker, target }: Threat) {
  const ignored = ignoredOn(attacker, target);
  play.emit({ type: 'died', seat: target.seat, animal: target.id, cause: 'eaten' });
  for (const { trait } of target.traits) {
    if (trait !== ignored) ruleOf(trait)?.onEaten?.(play, attacker);
  }
  feed(play, attacker, FOOD_FOR_A_KILL, 'kill');
  for (const [, rule] of ALL_RULES) rule.afterKill?.(play, attacker);
}
