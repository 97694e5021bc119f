import type { Seat } from '../../../engine/core/rules.ts';
import { linkBetween, linksOf, partnerIn } from '../table/animals.ts';
import { TRAITS, without, type Card } from '../sets/all-cards.ts';
import { animalAt, playerAt } from '../table/state.ts';
import type { Animal, EventOf, EvolutionState, Played, VisibleTable } from '../types.ts';

export function draw(table: EvolutionState, seat: Seat, cards: Card[]) {
  const player = playerAt(table, seat);
  player.hand = [...player.hand, ...cards];
  takeFromDeck(table, cards);
}

export function takeFromDeck(table: EvolutionState, cards: Card[]) {
  for (const card of cards) table.deck = without(table.deck, card);
  table.deckSize = table.deck.length;
}

export function spend(table: VisibleTable, seat: Seat, card: Card) {
  const player = playerAt(table, seat);
  player.hand = without(player.hand, card);
}

export function addAnimal(
  table: VisibleTable,
  { seat, card, animal }: EventOf<'played-animal' | 'born'>,
) {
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
    ignoring: null,
  });
}

export function addTrait(table: VisibleTable, event: EventOf<'played-trait'>) {
  const { seat: by, card, trait, animal, partner } = event;
  spend(table, by, card);
  if (partner === undefined) {
    attach(table, animal, { trait, card, by });
  } else {
    table.links = [...table.links, { trait, card, by, animal, partner, spent: false }];
    measure(table, animal, partner);
  }
}

/** A loose card works at once, even on an animal that has used another like it. */
export function claim(table: VisibleTable, { trait, animal: id }: EventOf<'claimed'>) {
  const card = table.loose.find((loose) => loose.trait === trait);
  if (!card) return;
  table.loose = table.loose.filter((loose) => loose !== card);
  const animal = animalAt(table, id);
  animal.used = animal.used.filter((used) => used !== trait);
  attach(table, id, card);
}

export function turnUp(table: VisibleTable, { animal: id, face, trait }: EventOf<'turned-up'>) {
  const animal = animalAt(table, id);
  animal.card = face;
  animal.faceUp = true;
  attach(table, id, { trait, card: null, by: animal.seat, innate: true });
}

export function dropTrait(table: VisibleTable, { animal: id, trait, partner }: EventOf<'dropped'>) {
  const animal = animalAt(table, id);
  const dropped =
    partner === undefined
      ? animal.traits.findLast((held) => held.trait === trait)
      : linkBetween(table, trait, id, partner);
  if (!dropped) return;
  table.links = table.links.filter((link) => link !== dropped);
  animal.traits = animal.traits.filter((held) => held !== dropped);
  measure(table, id, partner ?? id);
  discard(table, animal.seat, [dropped]);
}

export function bury(table: VisibleTable, animal: Animal) {
  const { id, seat, card, faceUp, traits } = animal;
  const links = linksOf(table, animal);
  table.animals = table.animals.filter((other) => other !== animal);
  table.links = table.links.filter((link) => !links.includes(link));
  table.loose = table.loose.concat(traits.filter(({ trait }) => TRAITS[trait].outlasts));
  measure(table, ...links.map((link) => partnerIn(link, id)));
  discard(table, seat, [
    { trait: null, card, by: seat, faceUp },
    ...traits.filter(({ trait }) => !TRAITS[trait].outlasts),
    ...links,
  ]);
}

function discard(table: VisibleTable, seat: Seat, cards: Played[]) {
  const player = playerAt(table, seat);
  player.discards = player.discards.concat(
    cards.map(({ trait, card, by, faceUp, innate }) => ({ trait, card, by, faceUp, innate })),
  );
}

function attach(table: VisibleTable, id: number, held: Animal['traits'][number]) {
  const animal = animalAt(table, id);
  animal.traits = [...animal.traits, held];
  measure(table, id);
}

/** Works out need and room for fat from the cards. Food and fat that do not fit are lost. */
function measure(table: VisibleTable, ...ids: number[]) {
  for (const id of ids) {
    const animal = animalAt(table, id);
    animal.need = 1;
    animal.fatCapacity = 0;
    for (const { trait } of [...animal.traits, ...linksOf(table, animal)]) {
      const { need = 0, stores = 0 } = TRAITS[trait];
      animal.need += need;
      animal.fatCapacity += stores;
    }
    animal.food = Math.min(animal.food, animal.need);
    animal.fat = Math.min(animal.fat, animal.fatCapacity);
  }
}
