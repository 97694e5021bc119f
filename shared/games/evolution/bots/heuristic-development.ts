import type { Seat } from '../../../engine/core/rules.ts';
import { whyNotTarget } from '../decide/attack.ts';
import { bankRoll } from '../decide/rounds.ts';
import { ruleOf } from '../sets/all-rules.ts';
import { has } from '../table/animals.ts';
import { TRAITS, traitsOn, type Card, type Trait } from '../sets/all-cards.ts';
import { pointsOn } from '../table/score.ts';
import { animalAt } from '../table/state.ts';
import type { Animal, EvolutionMove, MoveOf, VisibleTable } from '../types.ts';

/** Roughly in points. A trait that is not listed is worth its one point. */
const WORTH = new Map<Trait, number>([
  ['carnivorous', 4.5],
  ['cooperation', 3],
  ['parasite', 2.5],
  ['hibernation', 2.5],
  ['swimming', 2.2],
  ['poisonous', 2.2],
  ['communication', 2],
  ['camouflage', 2],
  ['tail-loss', 1.8],
  ['running', 1.6],
  ['piracy', 1.6],
  ['scavenger', 1.5],
  ['burrowing', 1.5],
  ['high-body-weight', 1.5],
  ['fat-tissue', 1.3],
]);

export const worthOf = (trait: Trait) => WORTH.get(trait) ?? 1;

const bestUseOf = (card: Card) =>
  traitsOn(card).reduce((best, trait) => Math.max(best, worthOf(trait)), 0);

/** Keep as many animals as the bank is likely to feed, arm them, and hide them from hunters. */
export function developmentRater(table: VisibleTable, seat: Seat): (move: EvolutionMove) => number {
  const spare = spareFood(table, seat);
  const hunters = table.animals.filter((one) => one.seat !== seat && has(one, 'carnivorous'));
  return (move) => {
    if (move.type === 'trait') return rateTrait(table, move, spare) + rescue(table, move, hunters);
    if (move.type !== 'animal') return move.type === 'pass' ? 0 : -1;
    const hunger = Math.max(0, 1 - spare);
    return 5 - 2.5 * hunger - 0.5 * bestUseOf(move.card);
  };
}

/** The seat's share of an average bank, less what its animals must get from it. */
function spareFood(table: VisibleTable, seat: Seat): number {
  const { dice, plus } = bankRoll(table);
  let spare = (3.5 * dice + plus) / table.players.length;
  for (const animal of table.animals) {
    if (animal.seat !== seat) continue;
    if (has(animal, 'hibernation') && !animal.hibernatedLastRound && !table.final) continue;
    spare -= Math.max(0, animal.need - animal.fat - (has(animal, 'carnivorous') ? 1.5 : 0));
  }
  for (const link of table.links) {
    if (link.by === seat && TRAITS[link.trait].shares === 'blue') spare++;
  }
  return spare;
}

function rateTrait(table: VisibleTable, move: MoveOf<'trait'>, spare: number): number {
  const { trait } = move;
  const animal = animalAt(table, move.animal);
  const worth = worthOf(trait);
  const stake = animal.traits.length;
  switch (trait) {
    case 'parasite':
      return worth + 0.4 * stake;
    case 'carnivorous': {
      const prey = table.animals.some(
        (other) => other.seat !== animal.seat && !whyNotTarget(table, animal, other),
      );
      return prey ? worth - 0.5 * (animal.need - 1) : -1;
    }
    case 'high-body-weight':
      return spare >= 1 ? worth : -1;
    case 'sharp-vision':
      return has(animal, 'carnivorous') ? worth + 1 : worth;
    case 'swimming':
      return has(animal, 'carnivorous') ? 0.5 : worth;
    default:
      // The first animals to be fed are the best ones, and a parasite's host may well starve.
      return worth + 0.05 * stake - (has(animal, 'parasite') ? 1 : 0);
  }
}

/** What it is worth that the trait puts its animal out of every hunter's reach. */
function rescue(table: VisibleTable, move: MoveOf<'trait'>, hunters: Animal[]): number {
  const { trait, card } = move;
  if (hunters.length === 0 || !ruleOf(trait)?.shields) return 0;
  const isHunted = (prey: Animal) => hunters.some((hunter) => !whyNotTarget(table, hunter, prey));
  const animal = animalAt(table, move.animal);
  if (!isHunted(animal)) return 0;
  const shielded = { ...animal, traits: [...animal.traits, { trait, card, by: animal.seat }] };
  return isHunted(shielded) ? 0 : 1 + pointsOn(table, animal) / 2;
}
