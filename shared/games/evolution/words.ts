import type { Seat } from '../../engine/core/rules.ts';
import { counted, inWords } from '../../messages/english.ts';
import type { Choice } from './sets/trait-rule.ts';
import { cardName, traitName, TRAITS, type Card, type Trait } from './sets/all-cards.ts';
import { playerAt } from './table/state.ts';
import type { EventOf, EvolutionMove, EvolutionTold, MoveOf, VisibleTable } from './types.ts';

export const CREDIT =
  'Evolution: The Origin of Species was designed by Dmitry Knorre. This is not an official edition.';

/** A move as an instruction, with no full stop: for a button, a hint or a numbered list. */
export function moveInWords(move: EvolutionMove): string {
  switch (move.type) {
    case 'animal':
      return `Play ${cardName(move.card)} as a new animal`;
    case 'trait':
      return `Play ${placement(move)}${halfOf(move)}`;
    case 'take':
      return `Take food for animal ${move.animal}`;
    case 'attack':
      return `Attack animal ${move.target} with animal ${move.animal}`;
    case 'burn':
      return `Burn ${move.amount} fat on animal ${move.animal}`;
    case 'use':
      return `Use animal ${move.animal}'s ${traitName(move.trait)}${aim(move)}`;
    case 'defend':
      return `Use ${traitName(move.trait)}${choice(move)}`;
    case 'finish':
      return 'Finish the turn';
    case 'pass':
      return 'Pass for the rest of the phase';
    case 'defend-for-me':
      return `Turn "defend for me" ${move.on ? 'on' : 'off'}`;
    case 'pick':
      return `Pick ${cardName(move.card)} from the deck`;
    case 'return':
      return `Return ${cardName(move.card)} to the deck`;
    case 'roll':
      return `Roll ${inWords(move.dice)}`;
  }
}

/**
 * A line of the log, or null for an event that the lines around it already tell of. Lines are in
 * the past tense, so `nameOf` may answer "You". `table` is the game as it stands now.
 */
export function eventInWords(
  event: EvolutionTold,
  table: VisibleTable,
  nameOf: (seat: Seat) => string,
): string | null {
  const who = 'seat' in event ? nameOf(event.seat) : '';
  // Passes and rolls go on being made for a seat whose player has left, and are not their doing.
  const hasLeft = 'seat' in event && playerAt(table, event.seat).left;
  switch (event.type) {
    case 'dealt':
      if (event.open) return `${who} drew ${inWords(event.cards.map(cardOrSecret))}.`;
      return `${who} drew ${counted(event.cards.length, 'card')}.`;
    case 'round-began':
      return `Round ${event.round}${event.final ? ', the last' : ''}. First player: ${nameOf(event.first)}.`;
    case 'played-animal':
      if (event.open) return `${who} played ${cardOrSecret(event.card)} as animal ${event.animal}.`;
      return `${who} played animal ${event.animal}.`;
    case 'played-trait':
      return `${who} played ${placement(event)}${event.open ? halfOf(event) : ''}.`;
    case 'passed':
      if (!event.forced) return `${who} passed.`;
      return hasLeft ? null : `${who} had nothing to do, and passed.`;
    case 'rolled': {
      const dice = inWords(event.dice);
      const purpose = event.purpose === 'bank' ? 'the bank' : traitName(event.purpose);
      return hasLeft
        ? `The roll for ${purpose} was ${dice}.`
        : `${who} rolled ${dice} for ${purpose}.`;
    }
    case 'feeding-began':
      return `Feeding began, with ${event.bank} food in the bank.`;
    case 'took':
      return `${who} took food for animal ${event.animal}.`;
    case 'received':
      return receipt(event);
    case 'burned':
      return `${who} burned ${event.amount} fat on animal ${event.animal}.`;
    case 'used':
      return `${who} used animal ${event.animal}'s ${traitName(event.trait)}${aim(event)}.`;
    case 'spoiled':
      return 'The bank lost 1 food.';
    case 'woke':
      return `Animal ${event.animal} woke up.`;
    case 'attacked':
      return `${who} attacked animal ${event.target} with animal ${event.animal}.`;
    case 'defended':
      return `Animal ${event.animal} used ${traitName(event.trait)}${choice(event)}.`;
    case 'escaped':
      return `Animal ${event.animal} got away.`;
    case 'poisoned':
      return `Animal ${event.animal} was poisoned.`;
    case 'died':
      return `${who} lost animal ${event.animal}: it ${DEATHS[event.cause]}.`;
    case 'scored':
      return `Final score: ${event.totals.map((total, seat) => `${nameOf(seat)} ${total}`).join(', ')}.`;
    case 'picked':
      return `${who} picked ${cardOrSecret(event.card)} from the deck.`;
    case 'returned':
      return `${who} returned ${cardOrSecret(event.card)} to the deck.`;
    default:
      return null;
  }
}

const DEATHS = { eaten: 'was eaten', starved: 'starved', poisoned: 'died of poison' };

const cardOrSecret = (card: Card | null) => (card ? cardName(card) : 'a card');

const halfOf = ({ card, trait }: { card: Card | null; trait: Trait }) =>
  card && card !== trait ? ` (from ${cardName(card)})` : '';

const aim = ({ target }: { target?: number }) => (target ? ` on animal ${target}` : '');

function placement({ trait, animal, partner }: Omit<MoveOf<'trait'>, 'type' | 'card'>): string {
  const { name, guards } = TRAITS[trait];
  if (partner === undefined) return `${name} on animal ${animal}`;
  return guards
    ? `${name}, with animal ${animal} protecting animal ${partner}`
    : `${name} between animals ${animal} and ${partner}`;
}

function choice({ target, drop, partner }: Choice): string {
  if (drop) return ` to give up ${traitName(drop)}${partner ? ` with animal ${partner}` : ''}`;
  return target ? ` to turn the attack on animal ${target}` : '';
}

function receipt({ animal, food, fat, cause, from }: EventOf<'received'>): string | null {
  if (cause === 'take') return fat > 0 ? `Animal ${animal} stored it as fat.` : null;
  const gains = [food > 0 && `${food} food`, fat > 0 && `${fat} fat`].filter(Boolean).join(' and ');
  const source = cause === 'kill' ? 'the kill' : traitName(cause);
  return `Animal ${animal} got ${gains} from ${source}${from ? ` with animal ${from}` : ''}.`;
}
