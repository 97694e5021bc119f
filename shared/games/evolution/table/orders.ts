import type { Viewer } from '../../../engine/core/rules.ts';
import { TRAITS, traitsThat, type Trait } from '../sets/all-cards.ts';
import type { Animal, Order, VisibleTable } from '../types.ts';
import { has, hiddenTraitOf } from './animals.ts';

const TAKING_ORDERS = traitsThat('settings');

/** The standing orders that the animal can be given for this trait, if any. */
export const settingsOf = (animal: Animal, trait: Trait) =>
  has(animal, trait) || hiddenTraitOf(animal) === trait ? TRAITS[trait].settings : undefined;

export const findOrder = (orders: Order[], animal: number, trait: Trait) =>
  orders.find((order) => order.animal === animal && order.trait === trait);

/** An order for each of the seat's traits that takes one: the one given, or else the usual. */
export function ordersOf(table: VisibleTable, seat: Viewer, given: Order[] = []): Order[] {
  const orders: Order[] = [];
  for (const animal of table.animals) {
    if (animal.seat !== seat) continue;
    for (const trait of TAKING_ORDERS) {
      const usual = settingsOf(animal, trait)?.[0];
      if (!usual) continue;
      const setting = findOrder(given, animal.id, trait)?.setting ?? usual;
      orders.push({ trait, animal: animal.id, setting });
    }
  }
  return orders;
}
