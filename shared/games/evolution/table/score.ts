import { at, range } from '../../../engine/core/lists.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import type { Animal, Score, VisibleTable } from '../types.ts';
import { linksOf } from './animals.ts';
import { TRAITS, type Trait } from '../sets/all-cards.ts';
import { animalAt, playerAt } from './state.ts';

const ANIMAL_POINTS = 2;

function pointsFor(trait: Trait) {
  const { need = 0, isLink } = TRAITS[trait];
  return 1 + (isLink ? 2 * need : need);
}

export function scoreOf(table: VisibleTable, seat: Seat): Score {
  const score = { animals: 0, traits: 0, bonus: 0, total: 0, discards: 0 };
  for (const animal of table.animals) {
    if (animal.seat !== seat) continue;
    score.animals += ANIMAL_POINTS;
    score.traits += animal.traits.length;
    score.bonus += animal.need - 1;
  }
  for (const link of table.links) if (animalAt(table, link.animal).seat === seat) score.traits++;
  for (const { trait } of playerAt(table, seat).discards) {
    score.discards += trait ? pointsFor(trait) : ANIMAL_POINTS;
  }
  score.total = score.animals + score.traits + score.bonus;
  return score;
}

/** The points that go if this animal dies. */
export const pointsOn = (table: VisibleTable, animal: Animal) =>
  ANIMAL_POINTS + animal.traits.length + animal.need - 1 + linksOf(table, animal).length;

export function leaders(table: VisibleTable): Seat[] {
  const seats = range(table.players.length);
  const scores = seats.map((seat) => scoreOf(table, seat));
  const bestIn = (part: keyof Score, among: Seat[]) => {
    const best = Math.max(...among.map((seat) => at(scores, seat)[part]));
    return among.filter((seat) => at(scores, seat)[part] === best);
  };
  const staying = seats.filter((seat) => !playerAt(table, seat).left);
  return bestIn('discards', bestIn('total', staying));
}
