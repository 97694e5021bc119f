import { message } from '../../../messages/message.ts';
import * as base from './base/cards.ts';
import type { TraitFacts } from './trait-facts.ts';

/** Each set's deck. A new set needs a line here, one in `traits` below, and one in all-rules.ts. */
const decks = { base: base.deck };

const traits = { ...base.traits };

export type SetName = keyof typeof decks;
export type Trait = keyof typeof traits;
export type Card = { [S in SetName]: keyof (typeof decks)[S] }[SetName];

export const TRAITS: Record<Trait, TraitFacts> = traits;

export const ALL_SETS = Object.keys(decks) as SetName[];
export const ALL_TRAITS = Object.keys(traits) as Trait[];

export const deckOf = (sets: readonly SetName[]): Card[] =>
  sets
    .flatMap((set) => Object.entries(decks[set]))
    .flatMap(([card, copies]) => Array<Card>(copies).fill(card as Card))
    .sort();

export const ALL_CARDS = [...new Set(deckOf(ALL_SETS))];

const halves = new Map(ALL_CARDS.map((card) => [card, card.split('/') as Trait[]]));

/** The one or two traits that a card can be played as. */
export const traitsOn = (card: Card): readonly Trait[] => halves.get(card) ?? [];

export const traitName = (trait: Trait) => message(`evolution.traits.${trait}.name`);

/** What it does, for a player. */
export const traitText = (trait: Trait) => message(`evolution.traits.${trait}.text`);

export const cardName = (card: Card) =>
  traitsOn(card)
    .map(traitName)
    .reduce((first, second) => message('evolution.card', { first, second }));

/** The cards less one copy of this one. */
export function without<C extends Card | null>(cards: readonly C[], card: Card | null): C[] {
  const index = cards.indexOf(card as C);
  return index < 0 ? [...cards] : cards.toSpliced(index, 1);
}
