import { message, type Message } from '../../messages/message.ts';
import { hiddenTraitOf, isFed, isHiding, linksOf, partnerIn, protects } from './table/animals.ts';
import { traitName, TRAITS, traitsOn, type Trait } from './sets/all-cards.ts';
import type { Animal, VisibleTable } from './types.ts';

/** One of an animal's traits or links, as it is shown. Copies of a trait make one feature. */
export interface Feature {
  trait: Trait;
  /** No two of an animal's are the same. */
  id: string;
  /** "Fat Tissue ×2", "Cooperation with 4". */
  name: Message;
  partner?: number;
  isProtected?: boolean;
  isSpent: boolean;
}

export function featuresOf(table: VisibleTable, animal: Animal): Feature[] {
  const traits = withCopies(animal.traits.map(({ trait }) => trait)).map(([trait, copies]) => {
    return {
      trait,
      id: trait,
      name: times(traitName(trait), copies),
      isSpent: animal.used.includes(trait),
    };
  });
  const links = linksOf(table, animal).map((link) => {
    const { trait, spent: isSpent } = link;
    const partner = partnerIn(link, animal.id);
    const isProtected = protects(link, animal);
    const key = isProtected
      ? 'evolution.features.protected'
      : TRAITS[trait].guards
        ? 'evolution.features.protecting'
        : 'evolution.features.link';
    const name = message(key, { trait: traitName(trait), partner });
    return { trait, id: `${trait} ${partner}`, name, partner, isProtected, isSpent };
  });
  const hidden = hiddenTraitOf(animal);
  if (!hidden) return [...traits, ...links];
  const name = message('evolution.features.hidden', { trait: traitName(hidden) });
  return [{ trait: hidden, id: hidden, name, isSpent: false }, ...traits, ...links];
}

/** The traits that shape an animal's picture: those on it, and that of a card that is turned up. */
export const looksOf = ({ traits, card, faceUp }: Animal): Trait[] => [
  ...(card && faceUp ? traitsOn(card) : []),
  ...traits.map(({ trait }) => trait),
];

/** "food 1 of 2", and whatever else is true of it. */
export const conditionOf = (animal: Animal): Message[] =>
  [
    message('evolution.condition.food', { food: animal.food, need: animal.need }),
    animal.fatCapacity > 0 &&
      message('evolution.condition.fat', { fat: animal.fat, most: animal.fatCapacity }),
    animal.hibernating
      ? message('evolution.condition.hibernating')
      : isFed(animal) && message('evolution.condition.fed'),
    isHiding(animal) && message('evolution.condition.hiding'),
    animal.hibernatedLastRound && message('evolution.condition.hibernated'),
    animal.poisoned && message('evolution.condition.poisoned'),
  ].filter((words) => words !== false);

export const nameWithUse = ({ name, isSpent }: Feature) =>
  isSpent ? message('evolution.features.spent', { feature: name }) : name;

/** A discarded card, by the role that it was played in. */
export const roleName = (trait: Trait | null) =>
  trait ? traitName(trait) : message('evolution.score.animal');

/** Each different item once, with how many there are, in the order of first appearance. */
export const withCopies = <T>(items: readonly T[]) =>
  [...new Set(items)].map((item) => [item, items.filter((one) => one === item).length] as const);

export const times = (name: Message, copies: number) =>
  copies > 1 ? message('evolution.features.copies', { name, copies }) : name;
