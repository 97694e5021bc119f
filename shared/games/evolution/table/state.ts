import { at, range } from '../../../engine/core/lists.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import type { Animal, EvolutionOptions, EvolutionState, VisibleTable } from '../types.ts';
import { deckOf } from '../sets/all-cards.ts';

export function setUp(options: EvolutionOptions, seats: number): EvolutionState {
  const { sets, first, sandbox = false, manual = false } = options;
  const deck = deckOf(sets);
  return {
    sets,
    sandbox,
    manual,
    opener: first,
    phase: 'waiting',
    round: 0,
    final: false,
    first: 0,
    turn: 0,
    acted: false,
    mainActionSpent: false,
    bank: 0,
    deckSize: deck.length,
    deck,
    players: range(seats).map(() => ({ hand: [], discards: [], passed: false, left: false })),
    animals: [],
    animalsPlayed: 0,
    links: [],
    loose: [],
    attack: null,
    question: null,
    paused: null,
    dice: null,
    winners: null,
  };
}

/**
 * A copy that `record` may change. Players and animals are copied, and other fields are replaced.
 */
export const draftOf = (state: EvolutionState): EvolutionState => ({
  ...state,
  players: state.players.map((player) => ({ ...player })),
  animals: state.animals.map((animal) => ({ ...animal })),
});

export const playerAt = ({ players }: VisibleTable, seat: Seat) => at(players, seat);

export const findAnimal = ({ animals }: VisibleTable, id: number | undefined) =>
  animals.find((animal) => animal.id === id);

/** For an id that is known to be on the table. */
export function animalAt(table: VisibleTable, id: number): Animal {
  const animal = findAnimal(table, id);
  if (!animal) throw new RangeError(`There is no animal ${id}.`);
  return animal;
}

export const animalsOf = <A extends Animal>({ animals }: { animals: A[] }, seat: Seat) =>
  animals.filter((animal) => animal.seat === seat);

export const clockwiseFrom = ({ players }: VisibleTable, seat: Seat): Seat[] =>
  players.map((_, step) => (seat + step) % players.length);

/** The one seat that must act, or null before the start and after the end. */
export function awaited(table: VisibleTable): Seat | null {
  if (table.phase === 'waiting' || table.phase === 'over') return null;
  if (table.dice) return table.dice.seat;
  if (table.question) return table.question.seat;
  return table.attack ? animalAt(table, table.attack.target).seat : table.turn;
}
