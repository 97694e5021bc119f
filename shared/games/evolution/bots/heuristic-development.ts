import type { Seat } from '../../../engine/core/rules.ts';
import { attacksOn } from '../decide/reach.ts';
import { bankRoll } from '../decide/rounds.ts';
import { ruleOf } from '../sets/all-rules.ts';
import { fasts, tacticOf, tacticsWith, worthOf } from '../sets/all-tactics.ts';
import { has, isCarnivore } from '../table/animals.ts';
import { ALL_CARDS, TRAITS, traitsOn, type Trait } from '../sets/all-cards.ts';
import { pointsOn } from '../table/score.ts';
import { animalAt, findAnimal } from '../table/state.ts';
import type { Animal, EvolutionMove, MoveOf, VisibleTable } from '../types.ts';

const FORAGING = tacticsWith('forage');
const BURDENS = tacticsWith('burden');

/** What is given up by playing the card as an animal. A trait that works face down is a gain. */
const COST_AS_ANIMAL = new Map(
  ALL_CARDS.map((card) => {
    const cost = (trait: Trait) => (TRAITS[trait].playedOn === 'ground' ? -1 : 1) * worthOf(trait);
    return [card, Math.max(...traitsOn(card).map(cost))];
  }),
);

/** Keep as many animals as the bank is likely to feed, arm them, and hide them from hunters. */
export function developmentRater(table: VisibleTable, seat: Seat): (move: EvolutionMove) => number {
  const spare = spareFood(table, seat);
  const hunters = table.animals.filter((one) => one.seat !== seat && isCarnivore(one));
  return (move) => {
    if (move.type === 'trait')
      return rateTrait(table, move, spare) + rateShielding(table, move, hunters);
    if (move.type !== 'animal') return move.type === 'pass' ? 0 : -1;
    const hunger = Math.max(0, 1 - spare);
    return 5 - 2.5 * hunger - 0.5 * (COST_AS_ANIMAL.get(move.card) ?? 0);
  };
}

/** The seat's share of an average bank, less what its animals must get from it. */
function spareFood(table: VisibleTable, seat: Seat): number {
  const { dice, plus } = bankRoll(table);
  let spare = (3.5 * dice + plus) / table.players.length;
  for (const animal of table.animals) {
    if (animal.seat !== seat) continue;
    if (fasts(table, animal)) continue;
    let wanted = animal.need - animal.fat;
    for (const { trait, tactic } of FORAGING) {
      if (has(animal, trait)) wanted -= tactic.forage?.(table, animal) ?? 0;
    }
    spare -= Math.max(0, wanted);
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
  let burden = 0;
  for (const { trait: held, tactic } of BURDENS)
    if (has(animal, held)) burden += tactic.burden ?? 0;
  // The first animals to be fed are the best ones, and one with a burden may well starve.
  const usual = worth + 0.05 * animal.traits.length - burden;
  const partner = move.partner === undefined ? undefined : findAnimal(table, move.partner);
  return tacticOf(trait).ratePlacing?.({ table, animal, partner, worth, usual, spare }) ?? usual;
}

/** What it is worth that the trait puts its animal out of every hunter's reach. */
function rateShielding(table: VisibleTable, move: MoveOf<'trait'>, hunters: Animal[]): number {
  const { trait, card } = move;
  if (hunters.length === 0 || !ruleOf(trait)?.shields) return 0;
  const isHunted = (prey: Animal) =>
    hunters.some((hunter) => attacksOn(table, hunter, prey).length > 0);
  const animal = animalAt(table, move.animal);
  if (!isHunted(animal)) return 0;
  const shielded = { ...animal, traits: [...animal.traits, { trait, card, by: animal.seat }] };
  return isHunted(shielded) ? 0 : 1 + pointsOn(table, animal) / 2;
}
