import type { Message } from '../../../messages/message.ts';
import type { MoveBuilder } from '../decide/move-builder.ts';
import type { Animal, MoveOf, Obstacle, VisibleTable } from '../types.ts';

/** A free action in its owner's feeding turn. */
export interface Action {
  whyNot(table: VisibleTable, animal: Animal): Obstacle;
  /** Present if the action is aimed at another animal. */
  whyNotOn?(target: Animal): Obstacle;
  perform(play: MoveBuilder, animal: Animal, target: Animal | null): void;
}

export interface Threat {
  table: VisibleTable;
  attacker: Animal;
  target: Animal;
  /** Why the same attacker could not go for this animal instead. */
  whyNotInstead: (other: Animal) => Obstacle;
}

export type Choice = Omit<MoveOf<'defend'>, 'type' | 'trait'>;

export interface Defence {
  /** The ways to use it now. None makes it unusable. */
  choices(threat: Threat): Choice[];
  /** What is wrong with a choice that is not among them. */
  fault(threat: Threat, choice: Choice): Message;
  perform?(play: MoveBuilder, threat: Threat, choice: Choice): void;
  /** Present if a die decides. */
  onRoll?(play: MoveBuilder, threat: Threat, die: number): void;
}

/** The moments at which a trait has a say. The phases call these, and know no trait's effect. */
export interface TraitRule {
  /** Asked of the traits of an attack's target. */
  shields?(target: Animal, attacker: Animal): Obstacle;
  /** Asked of the traits of the attacker. */
  hinders?(attacker: Animal, target: Animal): Obstacle;
  action?: Action;
  defence?: Defence;
  /** Its animal has been killed, and the attacker is about to eat. */
  onEaten?(play: MoveBuilder, attacker: Animal): void;
  /** Any animal has been killed, and the attacker has eaten. */
  afterKill?(play: MoveBuilder, attacker: Animal): void;
}
