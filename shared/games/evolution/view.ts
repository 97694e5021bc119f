import type { Seat, Viewer } from '../../engine/core/rules.ts';
import { canEat, isFed } from './table/animals.ts';
import type { Card } from './sets/all-cards.ts';
import { scoreOf } from './table/score.ts';
import type { EvolutionEvent, EvolutionState, EvolutionTold, EvolutionView } from './types.ts';

export function view(
  state: EvolutionState,
  viewer: Viewer,
  orders: { defendForMe: boolean } | null,
): EvolutionView {
  const isOpen = state.phase === 'over' || (state.sandbox && viewer !== null);
  const seen = (card: Card | null, holder: Seat) => (isOpen || holder === viewer ? card : null);
  const played = <T>({ trait, card, by }: { trait: T; card: Card | null; by: Seat }) => {
    return { trait, card: seen(card, by), by };
  };
  return {
    you: viewer,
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
      hand: hand.map((card) => seen(card, seat)),
      discards: discards.map(played),
      passed,
      left,
      score: scoreOf(state, seat),
    })),
    animals: state.animals.map((animal) => ({
      id: animal.id,
      seat: animal.seat,
      card: seen(animal.card, animal.seat),
      traits: animal.traits.map(played),
      need: animal.need,
      food: animal.food,
      fat: animal.fat,
      fatCapacity: animal.fatCapacity,
      used: animal.used,
      hibernating: animal.hibernating,
      hibernatedLastRound: animal.hibernatedLastRound,
      poisoned: animal.poisoned,
      fed: isFed(animal),
      canEat: canEat(state, animal),
    })),
    animalsPlayed: state.animalsPlayed,
    links: state.links.map(({ trait, card, by, animal, partner, spent }) => {
      return { trait, card: seen(card, by), by, animal, partner, spent };
    }),
    attack: state.attack,
    dice: state.dice,
    winners: state.winners,
    defendForMe: orders?.defendForMe ?? false,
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
    case 'picked':
    case 'returned':
      return { type: event.type, seat, card: null };
  }
}
