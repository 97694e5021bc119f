import { message } from '../../../messages/message.ts';
import type { Animal, Link, Obstacle, VisibleTable } from '../types.ts';
import { TRAITS, type Trait } from '../sets/all-cards.ts';
import { animalAt } from './state.ts';

export const has = ({ traits }: Animal, wanted: Trait) =>
  traits.some(({ trait }) => trait === wanted);

export const isFed = ({ food, need, hibernating }: Animal) => hibernating || food >= need;

export const hasRoom = ({ food, need, fat, fatCapacity }: Animal) =>
  food < need || fat < fatCapacity;

export const touches = (link: Link, id: number) => link.animal === id || link.partner === id;

export const linksOf = ({ links }: VisibleTable, { id }: Animal) =>
  links.filter((link) => touches(link, id));

export const partnerIn = (link: Link, id: number) =>
  link.animal === id ? link.partner : link.animal;

export const linkBetween = ({ links }: VisibleTable, trait: Trait, one: number, other: number) =>
  links.find((link) => link.trait === trait && touches(link, one) && touches(link, other));

export const protects = (link: Link, { id }: Animal) =>
  link.partner === id && TRAITS[link.trait].guards === true;

export function whyNotEat(table: VisibleTable, animal: Animal): Obstacle {
  if (animal.hibernating) return message('evolution.obstacles.hibernating');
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
