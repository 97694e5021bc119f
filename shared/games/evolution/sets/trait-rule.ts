import type { Message } from '../../../messages/message.ts';
import type { MoveBuilder } from '../decide/move-builder.ts';
import type { Animal, Loss, MoveOf, Obstacle, VisibleTable } from '../types.ts';
import type { Trait } from './all-cards.ts';

/** What its owner may do in a feeding turn. It is free, unless the trait `isMainAction`. */
export interface Action {
  whyNot(table: VisibleTable, animal: Animal): Obstacle;
  /** Present if the action is aimed at another animal. */
  whyNotOn?(target: Animal): Obstacle;
  /** Present if the action costs the animal one of its traits. */
  whyNotLose?(table: VisibleTable, animal: Animal, loss: Loss): Obstacle;
  perform(play: MoveBuilder, animal: Animal, move: MoveOf<'use'>): void;
  /** Present if it can save its animal from starving. It ends "Animal 3 could still…". */
  couldStill?: Message;
}

export interface Threat {
  table: VisibleTable;
  attacker: Animal;
  target: Animal;
  /** The trait that allowed the attack, if it is made out of turn. */
  via?: Trait;
  /** Why the same attacker could not go for this animal instead. */
  whyNotInstead: (other: Animal) => Obstacle;
}

type Choice = Omit<MoveOf<'defend'>, 'type' | 'trait'>;

export interface Defence {
  /** The ways to use it now. None makes it unusable. */
  choices(threat: Threat): Choice[];
  /** What is wrong with a choice that is not among them. */
  fault(threat: Threat, choice: Choice): Message;
  perform?(play: MoveBuilder, threat: Threat, choice: Choice): void;
  /** Present if a die decides. */
  onRoll?(play: MoveBuilder, threat: Threat, die: number): void;
  /** A defender who has only such defences may decline them. */
  isOptional?: boolean;
  /** The words on its button, if they say more than its name. */
  offer?: Message;
}

/** An attack out of turn. It begins with a question to the attacker's owner. */
export interface Strike {
  /** It is offered whenever an opponent's animal reaches for food in the bank. */
  atBank?: boolean;
  isOptional?: boolean;
  /** It ignores one trait of the target, if any is worth ignoring. */
  ignoresTrait?: boolean;
  /** Protections that do not count against it. */
  bypasses?: Trait[];
  /** Defences that cannot be used against it. */
  forestalls?: Trait[];
}

/** A face-down card that breaks off an attack before any defence. */
interface Rescue {
  /** The animals that could do it, oldest first. The target itself does it unasked. */
  rescuers(threat: Threat): Animal[];
  /** Whether another animal might, by what everyone sees. If so, the target's owner is asked. */
  seemsPossible(threat: Threat): boolean;
  perform(play: MoveBuilder, threat: Threat, rescuer: Animal): void;
}

/** The moments at which a trait has a say. The phases call these, and know no trait's effect. */
export interface TraitRule {
  /** Asked of the traits of an attack's target. */
  shields?(target: Animal, attacker: Animal, table: VisibleTable): Obstacle;
  /** Asked of the traits of the attacker. */
  hinders?(attacker: Animal, target: Animal): Obstacle;
  action?: Action;
  defence?: Defence;
  strike?: Strike;
  rescue?: Rescue;
  /** What its standing order is about, if it has `settings`. */
  order?: Message;
  /** Its animal has been killed, and the attacker is about to eat. */
  onEaten?(play: MoveBuilder, attacker: Animal): void;
  /** Any animal has been killed, and the attacker has eaten. */
  afterKill?(play: MoveBuilder, attacker: Animal): void;
  /** Its animal is fed, by whatever means, and the trait is unspent. It is not called at extinction. */
  whenFed?(play: MoveBuilder, animal: Animal): void;
}
