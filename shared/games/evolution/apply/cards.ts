import type { Seat } from '../../../engine/core/rules.ts';
import { linkBetween, linksOf } from '../table/animals.ts';
import { TRAITS, without, type Card } from '../sets/all-cards.ts';
import { animalAt, playerAt } from '../table/state.ts';
import type { Animal, EventOf, EvolutionState, Player, VisibleTable } from '../types.ts';

export function draw(table: EvolutionState, seat: Seat, cards: Card[]) {
  const player = playerAt(table, seat);
  player.hand = [...player.hand, ...cards];
  for (const card of cards) table.deck = without(table.deck, card);
  table.deckSize = table.deck.length;
}

export function spend(table: VisibleTable, seat: Seat, card: Card) {
  const player = playerAt(table, seat);
  player.hand = without(player.hand, card);
}

export function addAnimal(table: VisibleTable, { seat, card, animal }: EventOf<'played-animal'>) {
  spend(table, seat, card);
  table.animalsPlayed++;
  table.animals.push({
    id: animal,
    seat,
    card,
    traits: [],
    need: 1,
    food: 0,
    fat: 0,
    fatCapacity: 0,
    used: [],
    hibernating: false,
    hibernatedLastRound: false,
    poisoned: false,
  });
}

export function addTrait(table: VisibleTable, event: EventOf<'played-trait'>) {
  const { seat: by, card, trait, animal, partner } = event;
  spend(table, by, card);
  if (partner === undefined) {
    const holder = animalAt(table, animal);
    setTraits(holder, [...holder.traits, { trait, card, by }]);
  } else {
    table.links = [...table.links, { trait, card, by, animal, partner, spent: false }];
  }
}

export function dropTrait(table: VisibleTable, { animal: id, trait, partner }: EventOf<'dropped'>) {
  const animal = animalAt(table, id);
  const dropped =
    partner === undefined
      ? animal.traits.findLast((held) => held.trait === trait)
      : linkBetween(table, trait, id, partner);
  if (!dropped) return;
  table.links = table.links.filter((link) => link !== dropped);
  setTraits(
    animal,
    animal.traits.filter((held) => held !== dropped),
  );
  discard(table, animal.seat, [dropped]);
}

export function bury(table: VisibleTable, animal: Animal) {
  const { seat, card, traits } = animal;
  const links = linksOf(table, animal);
  table.animals = table.animals.filter((other) => other !== animal);
  table.links = table.links.filter((link) => !links.includes(link));
  discard(table, seat, [{ trait: null, card, by: seat }, ...traits, ...links]);
}

function discard(table: VisibleTable, seat: Seat, cards: Player['discards']) {
  const player = playerAt(table, seat);
  player.discards = player.discards.concat(
    cards.map(({ trait, card, by }) => ({ trait, card, by })),
  );
}

function setTraits(animal: Animal, traits: Animal['traits']) {
  animal.traits = traits;
  animal.need = traits.reduce((need, { trait }) => need + (TRAITS[trait].need ?? 0), 1);
  animal.fatCapacity = traits.reduce((room, { trait }) => room + (TRAITS[trait].stores ?? 0), 0);
  animal.food = Math.min(animal.food, animal.need);
  animal.fat = Math.min(animal.fat, animal.fatCapacity);
}
