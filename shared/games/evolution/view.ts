import type { Viewer } from '../../engine/core/rules.ts';
import { canEat, isFed } from './table/animals.ts';
import { ordersOf } from './table/orders.ts';
import { scoreOf } from './table/score.ts';
import type {
  EvolutionEvent,
  EvolutionState,
  EvolutionTold,
  EvolutionView,
  Orders,
  Played,
} from './types.ts';

export function view(state: EvolutionState, viewer: Viewer, orders: Orders | null): EvolutionView {
  const isOpen = state.phase === 'over' || (state.sandbox && viewer !== null);
  const seen = ({ card, by, faceUp }: Omit<Played, 'trait'>) =>
    isOpen || faceUp || by === viewer ? card : null;
  const played = <P extends Played>(one: P): Played & Pick<P, 'trait'> => {
    const { trait, by, faceUp, innate } = one;
    return { trait, card: seen(one), by, faceUp, innate };
  };
  return {
    you: viewer,
    sets: state.sets,
    sandbox: state.sandbox,
    phase: state.phase,
    round: state.round,
    final: state.final,
    first: state.first,
    turn: state.turn,
    acted: state.acted,
    mainActionSpent: state.mainActionSpent,
    bank: state.bank,
    deckSize: state.deckSize,
    deck: isOpen ? state.deck : null,
    players: state.players.map(({ hand, discards, passed, left }, seat) => ({
      hand: hand.map((card) => seen({ card, by: seat })),
      discards: discards.map(played),
      passed,
      left,
      score: scoreOf(state, seat),
    })),
    animals: state.animals.map((animal) => ({
      id: animal.id,
      seat: animal.seat,
      card: seen({ card: animal.card, by: animal.seat, faceUp: animal.faceUp }),
      faceUp: animal.faceUp,
      traits: animal.traits.map(played),
      need: animal.need,
      food: animal.food,
      fat: animal.fat,
      fatCapacity: animal.fatCapacity,
      used: animal.used,
      hibernating: animal.hibernating,
      hibernatedLastRound: animal.hibernatedLastRound,
      poisoned: animal.poisoned,
      ignoring: animal.ignoring,
      fed: isFed(animal),
      canEat: canEat(state, animal),
    })),
    animalsPlayed: state.animalsPlayed,
    links: state.links.map(({ trait, card, by, animal, partner, spent }) => {
      return { trait, card: seen({ card, by }), by, animal, partner, spent };
    }),
    loose: state.loose.map(played),
    attack: state.attack,
    question: state.question,
    paused: state.paused,
    dice: state.dice,
    winners: state.winners,
    defendForMe: orders?.defendForMe ?? false,
    orders: ordersOf(state, viewer, orders?.orders),
  };
}

/** Everyone hears of every event. A card is named only to its holder, unless it is `open`. */
export function tell(event: EvolutionEvent, viewer: Viewer): EvolutionTold {
  if (!('card' in event || 'cards' in event) || event.seat === viewer) return event;
  if (event.open && viewer !== null) return event;
  const { seat } = event;
  switch (event.type) {
    case 'dealt':
      return { type: event.type, seat, cards: event.cards.map(() => null) };
    case 'played-animal':
      return { type: event.type, seat, card: null, animal: event.animal };
    case 'played-trait': {
      const { type, trait, animal, partner } = event;
      return { type, seat, card: null, trait, animal, ...(partner && { partner }) };
    }
    case 'born': {
      const { type, animal, parent, trait, food } = event;
      return { type, seat, card: null, animal, parent, trait, food };
    }
    case 'picked':
    case 'returned':
      return { type: event.type, seat, card: null };
  }
}
