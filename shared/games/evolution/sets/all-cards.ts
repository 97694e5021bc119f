import { message } from '../../../messages/message.ts';
import * as base from './base/cards.ts';
import * as timeToFly from './time-to-fly/cards.ts';
import type { TraitFacts } from './trait-facts.ts';

/** A new set needs naming here, in `traits` below, in all-rules.ts and in all-tactics.ts. */
const sets = {
  base: { deck: base.deck, traits: base.traits },
  'time-to-fly': { deck: timeToFly.deck, traits: timeToFly.traits },
};

export type SetName = keyof typeof sets;
export type Trait = { [S in SetName]: keyof (typeof sets)[S]['traits'] }[SetName];
export type Card = { [S in SetName]: keyof (typeof sets)[S]['deck'] }[SetName];

const traits = { ...base.traits, ...timeToFly.traits };

export const TRAITS: Record<Trait, TraitFacts> = traits;

export const ALL_SETS = Object.keys(sets) as SetName[];
export const ADD_ONS = ALL_SETS.filter((set) => set !== 'base');
export const ALL_TRAITS = Object.keys(traits) as Trait[];

export const traitsThat = (fact: keyof TraitFacts) =>
  ALL_TRAITS.filter((trait) => TRAITS[trait][fact]);

export const deckOf = (names: readonly SetName[]): Card[] =>
  names
    .flatMap((set) => Object.entries(sets[set].deck))
    .flatMap(([card, copies]) => Array<Card>(copies).fill(card as Card))
    .sort();

export const ALL_CARDS = [...new Set(ALL_SETS.flatMap((set) => deckOf([set])))];

const halves = new Map(ALL_CARDS.map((card) => [card, card.split('/') as Trait[]]));

/** The one or two traits that a card can be played as. */
export const traitsOn = (card: Card): readonly Trait[] => halves.get(card) ?? [];

/** The traits that a set brings, leaving out those of other sets that are on its cards. */
export const traitsOf = (set: SetName) => Object.keys(sets[set].traits) as Trait[];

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
