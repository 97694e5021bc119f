import { message } from '../../../messages/message.ts';
import { traitName, TRAITS, type Trait } from '../sets/all-cards.ts';
import { linksOf, partnerIn } from '../table/animals.ts';
import type { Animal, EvolutionEvent, Loss, Obstacle, VisibleTable } from '../types.ts';

export const whyNotGiveUp = (drop?: Trait): Obstacle =>
  drop && TRAITS[drop].isPermanent
    ? message('evolution.obstacles.sticks', { trait: traitName(drop) })
    : null;

/** The traits and links that an animal can give up. Copies of a trait are listed once. */
export const lossesOf = (table: VisibleTable, animal: Animal): Loss[] =>
  [
    ...[...new Set(animal.traits.map(({ trait }) => trait))].map((drop) => ({ drop })),
    ...linksOf(table, animal).map((link) => {
      return { drop: link.trait, partner: partnerIn(link, animal.id) };
    }),
  ].filter(({ drop }) => !TRAITS[drop].isPermanent);

export function eventsOfLoss({ id, hibernating }: Animal, { drop, partner }: Loss) {
  const events: EvolutionEvent[] = [
    { type: 'dropped', animal: id, trait: drop, ...(partner && { partner }) },
  ];
  if (hibernating && TRAITS[drop].sleeps) events.push({ type: 'woke', animal: id });
  return events;
}
