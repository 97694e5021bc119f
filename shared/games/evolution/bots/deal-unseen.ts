import { shuffled, type Random } from '../../../engine/core/random.ts';
import { deckOf, traitsOn, without, type Card, type Trait } from '../sets/all-cards.ts';
import type {
  EvolutionOptions,
  EvolutionState,
  EvolutionView,
  Played,
  VisibleTable,
} from '../types.ts';

/** Every card that has left the deck, with the trait that it was played as, if any. */
export const cardsOut = ({ players, animals, links, loose }: VisibleTable) => [
  ...players.flatMap(({ hand }) => hand.map((card) => ({ card, trait: null }))),
  ...players.flatMap(({ discards }) => discards.filter(isCard)),
  ...animals.flatMap(({ card, traits }) => [{ card, trait: null }, ...traits.filter(isCard)]),
  ...links,
  ...loose,
];

const isCard = ({ innate }: Played) => !innate;

/** Deals out the unseen cards at random, in ways that fit all that the view shows. */
export function dealerFor(view: EvolutionView, { sets }: EvolutionOptions) {
  let unseen = deckOf(sets);
  const shown: Trait[] = [];
  for (const { card, trait } of cardsOut(view)) {
    if (card) unseen = without(unseen, card);
    else if (trait) shown.push(trait);
  }

  return (random: Random): EvolutionState => {
    const rest = shuffled(notPlayedAs(shown, shuffled(unseen, random)), random);
    const players = view.players.map(({ hand, discards, passed, left }) => {
      return { hand: hand.map((card) => card ?? rest.pop() ?? null), discards, passed, left };
    });
    const { you, defendForMe, orders, ...table } = view;
    const deck = rest.slice(0, view.deckSize);
    // The cards beyond the deck's size lie face down, as living or dead animals.
    const faceDown = rest.slice(view.deckSize);
    return {
      ...table,
      sandbox: false,
      manual: false,
      opener: 'random',
      deck,
      players,
      animals: view.animals.map(({ fed, canEat, ...animal }) => {
        return { ...animal, card: animal.card ?? faceDown.pop() ?? null };
      }),
    };
  };
}

/**
 * Matches each trait to a card that offers it, and returns the cards left over. A trait may take a
 * card from another trait, which is then matched again.
 */
function notPlayedAs(traits: Trait[], cards: Card[]): Card[] {
  const playedAs = cards.map((): Trait | null => null);
  const place = (trait: Trait, tried: Set<number>): boolean => {
    const free = cards.findIndex((card, at) => !playedAs[at] && traitsOn(card).includes(trait));
    const at = free >= 0 ? free : cards.findIndex((card, at) => canFree(card, at));
    if (at >= 0) playedAs[at] = trait;
    return at >= 0;

    function canFree(card: Card, at: number) {
      const holder = playedAs[at];
      if (!holder || tried.has(at) || !traitsOn(card).includes(trait)) return false;
      return place(holder, tried.add(at));
    }
  };
  for (const trait of traits) place(trait, new Set());
  return cards.filter((_, at) => !playedAs[at]);
}
