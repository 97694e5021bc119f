import { isFed, linksOf, partnerIn, protects } from './table/animals.ts';
import { traitName, TRAITS, type Trait } from './sets/all-cards.ts';
import type { Animal, VisibleTable } from './types.ts';

/** One of an animal's traits or links, as it is shown. Copies of a trait make one feature. */
export interface Feature {
  trait: Trait;
  /** "Fat Tissue ×2", "Cooperation with 4". No two of an animal's are the same. */
  name: string;
  partner?: number;
  isProtected?: boolean;
  isSpent: boolean;
}

export function featuresOf(table: VisibleTable, animal: Animal): Feature[] {
  const traits = withCopies(animal.traits.map(({ trait }) => trait)).map(([trait, copies]) => {
    return { trait, name: times(traitName(trait), copies), isSpent: animal.used.includes(trait) };
  });
  const links = linksOf(table, animal).map((link) => {
    const { trait, spent: isSpent } = link;
    const partner = partnerIn(link, animal.id);
    const isProtected = protects(link, animal);
    const tie = isProtected ? ', protected by' : TRAITS[trait].guards ? ', protecting' : ' with';
    return { trait, name: `${traitName(trait)}${tie} ${partner}`, partner, isProtected, isSpent };
  });
  return [...traits, ...links];
}

/** "food 1 of 2", and whatever else is true of it. */
export const conditionOf = (animal: Animal): string[] =>
  [
    `food ${animal.food} of ${animal.need}`,
    animal.fatCapacity > 0 && `fat ${animal.fat} of ${animal.fatCapacity}`,
    animal.hibernating ? 'hibernating' : isFed(animal) && 'fed',
    animal.hibernatedLastRound && 'hibernated last round',
    animal.poisoned && 'poisoned',
  ].filter((words) => words !== false);

export const PHASE_NAMES = {
  waiting: 'Not begun',
  development: 'Development',
  feeding: 'Feeding',
  over: 'Game over',
};

/** A discarded card, by the role that it was played in. */
export const roleName = (trait: Trait | null) => (trait ? traitName(trait) : 'Animal');

/** Each different item once, with how many there are, in the order of first appearance. */
export const withCopies = <T>(items: readonly T[]) =>
  [...new Set(items)].map((item) => [item, items.filter((one) => one === item).length] as const);

export const times = (name: string, copies: number) => (copies > 1 ? `${name} ×${copies}` : name);
