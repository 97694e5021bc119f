import { scripted, seeded } from '../../../shared/engine/core/random.ts';
import { accepted, Refusal } from '../../../shared/engine/core/refusal.ts';
import { apply } from '../../../shared/games/evolution/apply/index.ts';
import { decide } from '../../../shared/games/evolution/decide/index.ts';
import { legalMoves } from '../../../shared/games/evolution/decide/legal-moves.ts';
import { ALL_CARDS, ALL_SETS, traitsOn } from '../../../shared/games/evolution/sets/all-cards.ts';
import { awaited, findAnimal, setUp } from '../../../shared/games/evolution/table/state.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';

/** The first player's animals, the second's, and the third's. */
export const [A, B, C, X, Y, Z, Q] = [1, 2, 3, 4, 5, 6, 7];
const IDS = { A, B, C, X, Y, Z, Q };

const cardFor = (trait) => ALL_CARDS.find((card) => traitsOn(card).includes(trait));

/**
 * The first player's feeding turn, with an empty bank, unless `spec` says otherwise. An animal is
 * its traits, and perhaps some fields: `A: ['fat-tissue', { food: 1 }]`.
 */
export function aScene({ seats = 2, sets = ['base'], links = [], hands = [], ...spec } = {}) {
  const seatOf = (id) => Math.floor((id - 1) / 3);
  const placing = (trait, animal, partner?) => {
    const seat = trait === 'trematode' ? (seatOf(animal) + 1) % seats : seatOf(animal);
    return { type: 'played-trait', seat, card: cardFor(trait), trait, animal, partner };
  };
  let state = setUp({ sets, first: 0 }, seats);
  const fields = { phase: 'feeding', round: 1, animalsPlayed: Q };
  for (const [name, value] of Object.entries(spec)) {
    const id = IDS[name];
    if (!id) {
      fields[name] = value;
      continue;
    }
    state = [
      { type: 'played-animal', seat: seatOf(id), card: 'swimming', animal: id },
      ...value.filter((part) => typeof part === 'string').map((trait) => placing(trait, id)),
    ].reduce(apply, state);
    Object.assign(findAnimal(state, id), ...value.filter((part) => typeof part !== 'string'));
  }
  state = links.map((link) => placing(...link)).reduce(apply, state);
  hands.forEach((hand, seat) => (state.players[seat].hand = hand));
  return new Scene({ ...state, ...fields });
}

/**
 * Forced moves can run on to the next round, and clear the food that a test is about. So a scene
 * holds them back from the end of the turn on, until `carryOn`.
 */
class Scene {
  events = [];
  private held = [];

  constructor(public state) {}

  /** Made by whoever is awaited. `dice` are the next rolls. */
  play(move, ...dice) {
    const loaded = scripted(dice.map((die) => die - 1));
    const rest = seeded(1);
    let rolls = 0;
    const random = { below: (limit) => (rolls++ < dice.length ? loaded : rest).below(limit) };
    const events = accepted(decide(this.state, this.awaited, move, random));
    const end = events.findIndex(({ type, forced }) => type === 'finished' && forced);
    this.held = end < 0 ? [] : events.slice(end);
    return this.record(end < 0 ? events : events.slice(0, end));
  }

  carryOn() {
    return this.record(this.held.splice(0));
  }

  record(events) {
    this.events.push(...events);
    this.state = events.reduce(apply, this.state);
    return this;
  }

  /** The refusal's sentence, or null if the move is legal. */
  refusal(move, seat = this.awaited) {
    const answer = decide(this.state, seat, move, seeded(1));
    return answer instanceof Refusal ? inEnglish(answer.message) : null;
  }

  get awaited() {
    return awaited(this.state);
  }

  get moves() {
    return legalMoves(this.state, this.awaited);
  }

  get targets() {
    const attacks = this.moves.filter(({ type }) => type === 'attack');
    return [...new Set(attacks.map(({ target }) => target))];
  }

  animal(id) {
    return findAnimal(this.state, id);
  }

  /** "1/2" for each animal, or "dead". */
  food(...ids) {
    const animals = ids.map((id) => this.animal(id));
    return animals.map((one) => (one ? `${one.food}/${one.need}` : 'dead')).join(' ');
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** A scene with Time to Fly. `ANGLERFISH` among an animal's parts makes it a hidden one. */
export const aFlyScene = (spec = {}) => aScene({ sets: ALL_SETS, ...spec });
export const ANGLERFISH = { card: 'anglerfish' };

export const decline = { type: 'decline' };
export const pass = { type: 'pass' };
export const finish = { type: 'finish' };
export const take = (animal) => ({ type: 'take', animal });
export const attack = (animal, target) => ({ type: 'attack', animal, target });
export const outwit = (animal, target, ignore) => ({ ...attack(animal, target), ignore });
export const burn = (animal, amount) => ({ type: 'burn', animal, amount });
export const use = (trait, animal, target?) => ({ type: 'use', trait, animal, target });
export const shed = (animal, drop, partner?) => ({
  ...use('metamorphosis', animal),
  drop,
  partner,
});
export const defend = (trait, choice = {}) => ({ type: 'defend', trait, ...choice });
export const give = (trait, animal, partner?) => {
  return { type: 'trait', card: cardFor(trait), trait, animal, partner };
};

/** A development phase in which the first player holds two of every card. */
export const developing = (spec = {}) =>
  aScene({ phase: 'development', hands: [[...ALL_CARDS, ...ALL_CARDS]], ...spec });
