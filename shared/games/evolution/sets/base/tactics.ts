import { attacksOn } from '../../decide/reach.ts';
import { isCarnivore, isFed } from '../../table/animals.ts';
import { animalAt } from '../../table/state.ts';
import type { Trait } from '../all-cards.ts';
import type { Tactic } from '../tactic.ts';

export const tactics: Partial<Record<Trait, Tactic>> = {
  burrowing: { worth: 1.5 },
  camouflage: { worth: 2 },
  carnivorous: {
    worth: 4.5,
    menace: 3,
    forage: () => 1.5,
    ratePlacing({ table, animal, worth }) {
      const hasPrey = table.animals.some(
        (other) => other.seat !== animal.seat && attacksOn(table, animal, other).length > 0,
      );
      return hasPrey ? worth - 0.5 * (animal.need - 1) : -1;
    },
  },
  communication: { worth: 2 },
  cooperation: { worth: 3 },
  'fat-tissue': { worth: 1.3 },
  grazing: {
    rateUse(table, { seat }) {
      let wanted = 0;
      for (const own of table.animals) {
        if (own.seat === seat && !isFed(own)) wanted += own.need - own.food;
      }
      return wanted === 0 || table.bank > wanted * table.players.length ? 0.2 : -1;
    },
  },
  hibernation: {
    worth: 2.5,
    fasts: ({ final }, animal) => !animal.hibernatedLastRound && !final,
    rateUse: ({ bank }, animal) => (bank === 0 && !isFed(animal) ? 0.9 : -1),
  },
  'high-body-weight': { worth: 1.5, ratePlacing: ({ worth, spare }) => (spare >= 1 ? worth : -1) },
  parasite: {
    worth: 2.5,
    burden: 1,
    loss: 1,
    ratePlacing: ({ animal, worth }) => worth + 0.4 * animal.traits.length,
  },
  piracy: {
    worth: 1.6,
    rateUse: (table, { seat }, { target }) =>
      target && animalAt(table, target).seat !== seat ? 20 : -1,
  },
  poisonous: { worth: 2.2, isDeadly: true },
  running: { worth: 1.6, odds: 0.5 },
  scavenger: { worth: 1.5 },
  'sharp-vision': { ratePlacing: ({ animal, worth }) => (isCarnivore(animal) ? worth + 1 : worth) },
  swimming: { worth: 2.2, ratePlacing: ({ animal, worth }) => (isCarnivore(animal) ? 0.5 : worth) },
  'tail-loss': { worth: 1.8, odds: 0.3, loss: -3 },
};
