import type { Seat } from '../../../engine/core/rules.ts';
import { message } from '../../../messages/message.ts';
import { has, linkBetween } from '../table/animals.ts';
import { TRAITS, traitName, traitsOn, type Card, type Trait } from '../sets/all-cards.ts';
import { animalsOf, playerAt } from '../table/state.ts';
import type { Animal, EvolutionMove, Obstacle, VisibleTable } from '../types.ts';

/** Why this seat cannot give the animal the trait. For a link, ask of both its animals. */
export function whyNotPlace(seat: Seat, trait: Trait, animal: Animal): Obstacle {
  const { playedOn, stacks, excludes } = TRAITS[trait];
  const isOwn = animal.seat === seat;
  if (playedOn === 'ground') return message('evolution.obstacles.faceDown');
  if (playedOn === 'opponent' && isOwn) return message('evolution.obstacles.yours');
  if (playedOn !== 'opponent' && !isOwn) return message('evolution.obstacles.notYours');
  if (!stacks && has(animal, trait)) return message('evolution.obstacles.hasTrait');
  const clash = excludes && animal.traits.find((held) => held.trait === excludes);
  return clash ? message('evolution.obstacles.clash', { trait: traitName(clash.trait) }) : null;
}

export function whyNotLink(
  table: VisibleTable,
  trait: Trait,
  animal: Animal,
  partner: Animal,
): Obstacle {
  if (animal.id === partner.id) return message('evolution.obstacles.sameAnimal');
  if (animal.seat !== partner.seat) return message('evolution.obstacles.twoOwners');
  return linkBetween(table, trait, animal.id, partner.id)
    ? message('evolution.obstacles.linked')
    : null;
}

const distinct = (cards: readonly (Card | null)[]) =>
  cards.filter((card, index): card is Card => card !== null && cards.indexOf(card) === index);

/** Copies of a card are listed once, and so is a link that works the same both ways. */
export function developmentMoves(table: VisibleTable, seat: Seat): EvolutionMove[] {
  const moves: EvolutionMove[] = [];
  const hand = distinct(playerAt(table, seat).hand);
  const own = animalsOf(table, seat);
  for (const card of hand) {
    moves.push({ type: 'animal', card });
    for (const trait of traitsOn(card)) {
      const { playedOn, isLink, guards } = TRAITS[trait];
      const hosts = playedOn === 'opponent' ? table.animals : own;
      for (const animal of hosts) {
        if (whyNotPlace(seat, trait, animal)) continue;
        if (!isLink) {
          moves.push({ type: 'trait', card, trait, animal: animal.id });
          continue;
        }
        for (const partner of hosts) {
          if ((!guards && partner.id < animal.id) || whyNotLink(table, trait, animal, partner))
            continue;
          moves.push({ type: 'trait', card, trait, animal: animal.id, partner: partner.id });
        }
      }
    }
  }
  moves.push({ type: 'pass' });
  if (table.sandbox) {
    for (const card of distinct(table.deck ?? [])) moves.push({ type: 'pick', card });
    for (const card of hand) moves.push({ type: 'return', card });
  }
  return moves;
}
