import type { Animal, MoveOf, VisibleTable } from '../types.ts';
import type { Trait } from './all-cards.ts';

/** A trait that the computer thinks of playing. */
interface Placing {
  table: VisibleTable;
  animal: Animal;
  partner?: Animal;
  worth: number;
  /** The rating that any trait of this worth would get there. */
  usual: number;
  /** The food that its player can expect beyond the needs of their animals. */
  spare: number;
}

/** What the computer knows of a trait. Ratings are roughly in points, and passing rates 0. */
export interface Tactic {
  /** Of having it. Left out, it is the card's one point. */
  worth?: number;
  ratePlacing?(placing: Placing): number;
  /** How much it puts its owner off giving the animal more traits. */
  burden?: number;
  /** The food that it can be expected to find in a round, away from the bank. */
  forage?(table: VisibleTable, animal: Animal): number;
  /** Whether it can get its animal through this round with no food. */
  fasts?(table: VisibleTable, animal: Animal): boolean;
  /** The chance that an attack gets past it. */
  odds?: number;
  /** What it adds to the gain of killing its animal while that can still hunt. */
  menace?: number;
  /** It kills whatever eats its animal. */
  isDeadly?: boolean;
  /** Asked of every attack: the chance that this trait, unseen, turns it on the attacker. */
  risk?(table: VisibleTable, target: Animal): number;
  /** `rateLoss` rates giving up one of the animal's traits. */
  rateUse?(
    table: VisibleTable,
    animal: Animal,
    move: MoveOf<'use'>,
    rateLoss: (trait: Trait) => number,
  ): number;
  /** Of defending with it, if that takes no choice. */
  rateDefence?(target: Animal): number;
  /** Of giving it up. Left out, that costs half its worth. */
  loss?: number;
}
