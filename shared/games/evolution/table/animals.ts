import { message } from '../../../messages/message.ts';
import type { Animal, Link, Obstacle, VisibleTable } from '../types.ts';
import { ALL_TRAITS, TRAITS, traitsOn, traitsThat, type Trait } from '../sets/all-cards.ts';
import { animalAt } from './state.ts';

const HIDDEN = ALL_TRAITS.filter((trait) => TRAITS[trait].playedOn === 'ground');
const HUNTING = traitsThat('hunts');
const HIDING = traitsThat('hides');

export function has({ traits }: Animal, wanted: Trait): boolean {
  for (const { trait } of traits) if (trait === wanted) return true;
  return false;
}

/** The trait with which the animal attacks, if it has one. */
export const huntingTraitOf = (animal: Animal) => HUNTING.find((trait) => has(animal, trait));

export const isCarnivore = (animal: Animal) => huntingTraitOf(animal) !== undefined;

export const isHiding = (animal: Animal) =>
  animal.used.some((trait) => HIDING.includes(trait) && has(animal, trait));

/** The trait on the card that the animal is made of, while that is face down and known. */
export const hiddenTraitOf = ({ card, faceUp }: Animal) =>
  card && !faceUp ? HIDDEN.find((trait) => traitsOn(card).includes(trait)) : undefined;

export const isFed = ({ food, need, hibernating }: Animal) => hibernating || food >= need;

export const hasRoom = ({ food, need, fat, fatCapacity }: Animal) =>
  food < need || fat < fatCapacity;

export const touches = (link: Link, id: number) => link.animal === id || link.partner === id;

export const linksOf = ({ links }: VisibleTable, { id }: Animal) =>
  links.filter((link) => touches(link, id));

/** How many trait cards are on the animal, links included. */
export const countOf = (table: VisibleTable, animal: Animal) =>
  animal.traits.length + linksOf(table, animal).length;

export const partnerIn = (link: Link, id: number) =>
  link.animal === id ? link.partner : link.animal;

export const linkBetween = ({ links }: VisibleTable, trait: Trait, one: number, other: number) =>
  links.find((link) => link.trait === trait && touches(link, one) && touches(link, other));

export const protects = (link: Link, { id }: Animal) =>
  link.partner === id && TRAITS[link.trait].guards === true;

export function whyNotEat(table: VisibleTable, animal: Animal): Obstacle {
  if (animal.hibernating) return message('evolution.obstacles.hibernating');
  if (isHiding(animal)) return message('evolution.obstacles.hiding');
  if (!hasRoom(animal)) return message('evolution.obstacles.full');
  for (const link of table.links) {
    if (protects(link, animal) && !isFed(animalAt(table, link.animal))) {
      return message('evolution.traits.symbiosis.waits');
    }
  }
  return null;
}

export const canEat = (table: VisibleTable, animal: Animal) => whyNotEat(table, animal) === null;

const SPENT = {
  round: message('evolution.obstacles.spent.round'),
  turn: message('evolution.obstacles.spent.turn'),
  attack: message('evolution.obstacles.spent.attack'),
};

export const whySpent = (animal: Animal, trait: Trait): Obstacle =>
  animal.used.includes(trait) ? SPENT[TRAITS[trait].once ?? 'round'] : null;

/** The most fat that the animal can turn into food now. */
export const burnable = (animal: Animal) =>
  isFed(animal) ? 0 : Math.min(animal.fat, animal.need - animal.food);
