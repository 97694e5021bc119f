import { countOf, has, isCarnivore, isFed } from '../../table/animals.ts';
import { pointsOn } from '../../table/score.ts';
import type { Animal, VisibleTable } from '../../types.ts';
import type { Trait } from '../all-cards.ts';
import type { Tactic } from '../tactic.ts';
import { suspectsAround } from './anglerfish.ts';

/** About one animal in twelve is an Anglerfish, since that card has no other use. */
const RISK_PER_SUSPECT = 0.08;

function specialization(letter: Trait): Tactic {
  const rivalsOf = ({ animals }: VisibleTable, { id }: Animal) =>
    animals.filter((other) => other.id !== id && has(other, letter));
  return {
    worth: 3,
    forage: (table, animal) => (rivalsOf(table, animal).length === 0 ? 1 : 0),
    ratePlacing({ table, animal, usual }) {
      const rivals = rivalsOf(table, animal);
      if (rivals.length === 0) return usual;
      // A second one spoils the first, which is good only if that is an opponent's.
      return rivals.length > 1 ? 1 : rivals[0]?.seat === animal.seat ? -1 : 2;
    },
    // Its food will keep, and the bank's will not.
    rateUse: () => 0.95,
  };
}

export const tactics: Partial<Record<Trait, Tactic>> = {
  ambush: {
    menace: 2,
    ratePlacing: ({ animal, usual }) => (isCarnivore(animal) ? usual + 1.5 : usual),
  },
  anglerfish: {
    worth: 2,
    risk: (table, target) => Math.min(0.5, RISK_PER_SUSPECT * suspectsAround(table, target).length),
    rateUse: () => 1,
  },
  flight: { worth: 1.8, ratePlacing: ({ animal, usual }) => usual - 0.3 * animal.traits.length },
  'ink-cloud': { worth: 1.5, odds: 0.6, rateDefence: () => -0.1 },
  intellect: {
    worth: 2,
    ratePlacing: ({ animal, worth, spare }) => (isCarnivore(animal) && spare >= 0 ? worth : -1),
  },
  metamorphosis: {
    worth: 1.4,
    // A trait is a fair price only for the last food that the animal needs.
    rateUse: ({ bank }, animal, { drop }, rateLoss) =>
      drop && bank === 0 && !isFed(animal) && animal.need - animal.food === 1
        ? 0.8 + rateLoss(drop) / 10
        : -1,
  },
  shell: {
    worth: 2,
    odds: 0.3,
    // An animal that hides before it is fed will starve, so any other defence comes first.
    rateDefence: (target) =>
      target.food + target.fat >= target.need || isFed(target) ? 0.5 : -1.9,
  },
  'specialization-a': specialization('specialization-a'),
  'specialization-b': specialization('specialization-b'),
  trematode: {
    worth: 2.2,
    ratePlacing: ({ table, animal, partner = animal, worth }) =>
      worth + 0.1 * (pointsOn(table, animal) + countOf(table, partner)),
  },
  viviparous: {
    worth: 3,
    ratePlacing: ({ table, usual, spare }) => (spare < 0.5 ? -1 : table.deckSize > 0 ? usual : 1.5),
  },
};
