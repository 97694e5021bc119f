import { at, range } from '../../../shared/engine/core/lists.ts';
import { pick, seeded } from '../../../shared/engine/core/random.ts';
import { accepted } from '../../../shared/engine/core/refusal.ts';
import { apply } from '../../../shared/games/evolution/apply/index.ts';
import { cardsOut } from '../../../shared/games/evolution/bots/deal-unseen.ts';
import { whyNotTarget } from '../../../shared/games/evolution/decide/reach.ts';
import { begin } from '../../../shared/games/evolution/decide/index.ts';
import { legalMoves } from '../../../shared/games/evolution/decide/legal-moves.ts';
import { evolution } from '../../../shared/games/evolution/index.ts';
import { protects, touches } from '../../../shared/games/evolution/table/animals.ts';
import {
  deckOf,
  type SetName,
  type Trait,
} from '../../../shared/games/evolution/sets/all-cards.ts';
import { animalAt, awaited, setUp } from '../../../shared/games/evolution/table/state.ts';
import type {
  Animal,
  EvolutionEvent,
  EvolutionState,
} from '../../../shared/games/evolution/types.ts';

const BASE: SetName[] = ['base'];

/** Every move of a game in which each is drawn evenly from the legal ones. */
export function* randomGame(seats: number, seed: number, sandbox = false, sets = BASE) {
  const random = seeded(seed);
  const start = setUp({ sets, first: 'random', sandbox }, seats);
  let before = begin(start, random).reduce(apply, start);
  for (let made = 0; made < evolution.maxMoves; made++) {
    const seat = awaited(before);
    if (seat === null) return;
    const moves = legalMoves(before, seat);
    const move = pick(moves, random);
    const events = accepted(evolution.decide(before, seat, move, random));
    const after = events.reduce(apply, before);
    yield { before, seat, moves, move, events, after };
    before = after;
  }
}

export const holdsEveryCard = (state: EvolutionState, wholeDeck = deckOf(state.sets).join()) =>
  state.deckSize === state.deck.length &&
  [...state.deck, ...cardsOut(state).map(({ card }) => card)].sort().join() === wholeDeck;

/** Random games of two, three and four in turn. */
export function auditGames(games: number, sets = BASE) {
  const audit = {
    ended: 0,
    miscounts: 0,
    traitsUsed: new Set<Trait>(),
    longest: 0,
    largestList: 0,
  };
  const wholeDeck = deckOf(sets).join();
  for (const seed of range(games)) {
    let length = 0;
    for (const { before, moves, events, after } of randomGame(2 + (seed % 3), seed, false, sets)) {
      if (!holdsEveryCard(after, wholeDeck)) audit.miscounts++;
      if (evolution.outcome(after)) audit.ended++;
      for (const trait of traitsAtWork(before, events)) audit.traitsUsed.add(trait);
      audit.longest = Math.max(audit.longest, ++length);
      audit.largestList = Math.max(audit.largestList, moves.length);
    }
  }
  return audit;
}

/** The traits that did something, which is more than being played. */
function traitsAtWork(before: EvolutionState, events: EvolutionEvent[]): Trait[] {
  const first = at(events, 0);
  const inAttack =
    first.type === 'attacked' && !first.via && !first.ignore ? traitsInAttack(before, first) : [];
  return inAttack.concat(
    events.flatMap((event): Trait[] => {
      if (event.type === 'used' || event.type === 'defended') return [event.trait];
      if (event.type === 'born') return [event.trait];
      if (event.type === 'attacked' && event.via) return [event.via];
      if (event.type === 'attacked' && event.ignore) return ['intellect'];
      if (event.type === 'burned') return ['fat-tissue'];
      if (event.type === 'poisoned') return ['poisonous'];
      if (event.type === 'received' && event.cause !== 'take') {
        return [event.cause === 'kill' ? 'carnivorous' : event.cause];
      }
      if (event.type !== 'died' || event.cause !== 'starved') return [];
      const { traits = [], food = 0 } = before.animals.find(({ id }) => id === event.animal) ?? {};
      const links = before.links.filter((link) => touches(link, event.animal));
      const burdens = [...traits, ...links].map(({ trait }) => trait);
      return food > 0 ? burdens.filter((trait) => ['parasite', 'trematode'].includes(trait)) : [];
    }),
  );
}

/** Those that alone kept an animal from this attacker, and those that let it reach its target. */
function traitsInAttack(table: EvolutionState, attack: { animal: number; target: number }) {
  const attacker = animalAt(table, attack.animal);
  const shields = table.animals.flatMap((other): Trait[] => {
    if (other === attacker || !whyNotTarget(table, attacker, other)) return [];
    const unlinked = { ...table, links: table.links.filter((link) => !protects(link, other)) };
    if (!whyNotTarget(unlinked, attacker, other)) return ['symbiosis'];
    return deciding(other, (bare) => !whyNotTarget(table, attacker, bare));
  });
  const target = animalAt(table, attack.target);
  return [...shields, ...deciding(attacker, (bare) => whyNotTarget(table, bare, target) !== null)];
}

const deciding = (animal: Animal, changesWithout: (bare: Animal) => boolean) =>
  animal.traits
    .filter((held) =>
      changesWithout({ ...animal, traits: animal.traits.filter((t) => t !== held) }),
    )
    .map(({ trait }) => trait);
