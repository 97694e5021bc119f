import type { Seat } from '../../engine/core/rules.ts';
import { message, type Actor, type Message } from '../../messages/message.ts';
import { cardName, traitName, TRAITS, type Card, type Trait } from './sets/all-cards.ts';
import { playerAt } from './table/state.ts';
import type { EventOf, EvolutionMove, EvolutionTold, MoveOf, VisibleTable } from './types.ts';

/** A move as an instruction, with no full stop: for a button, a hint or a numbered list. */
export function moveInWords(move: EvolutionMove): Message {
  switch (move.type) {
    case 'animal':
      return message('evolution.moves.animal', { card: cardName(move.card) });
    case 'trait':
      return message('evolution.moves.trait', placement(move, move.card));
    case 'take':
      return message('evolution.moves.take', { animal: move.animal });
    case 'attack':
      return move.ignore
        ? message('evolution.moves.attackIgnoring', {
            ...pair(move),
            trait: traitName(move.ignore),
          })
        : message('evolution.moves.attack', pair(move));
    case 'burn':
      return message('evolution.moves.burn', { animal: move.animal, amount: move.amount });
    case 'use':
      return move.drop
        ? message('evolution.moves.useToDrop', { animal: move.animal, ...loss(move, move.drop) })
        : message('evolution.moves.use', { animal: move.animal, ...aim(move) });
    case 'claim':
      return message('evolution.moves.claim', {
        animal: move.animal,
        trait: traitName(move.trait),
      });
    case 'decline':
      return message('evolution.moves.decline');
    case 'order': {
      const { animal, trait, setting } = move;
      return message('evolution.moves.order', { animal, trait: traitName(trait), setting });
    }
    case 'defend':
      return move.drop
        ? message('evolution.moves.drop', loss(move, move.drop))
        : message('evolution.moves.defend', aim(move));
    case 'finish':
      return message('evolution.moves.finish');
    case 'pass':
      return message('evolution.moves.pass');
    case 'defend-for-me':
      return message('evolution.moves.defendForMe', { on: move.on });
    case 'pick':
      return message('evolution.moves.pick', { card: cardName(move.card) });
    case 'return':
      return message('evolution.moves.return', { card: cardName(move.card) });
    case 'roll':
      return message('evolution.moves.roll', { dice: move.dice });
  }
}

/**
 * A line of the log, or null for an event that the lines around it already tell of. `table` is the
 * game as it stands now.
 */
export function eventInWords(
  event: EvolutionTold,
  table: VisibleTable,
  actorAt: (seat: Seat) => Actor,
): Message | null {
  if ('seat' in event)
    return deedInWords(event, actorAt(event.seat), playerAt(table, event.seat).left);
  switch (event.type) {
    case 'round-began': {
      const { round, final, first } = event;
      return message('evolution.log.round', { ...actorAt(first), round, final });
    }
    case 'feeding-began':
      return message('evolution.log.feeding', { food: event.bank });
    case 'received':
      return receipt(event);
    case 'spoiled':
      return message('evolution.log.spoiled');
    case 'woke':
      return message('evolution.log.woke', { animal: event.animal });
    case 'turned-up':
      return message('evolution.log.turnedUp', {
        animal: event.animal,
        card: cardName(event.face),
      });
    case 'paused':
      return message('evolution.log.paused', { animal: event.share.animal });
    case 'recovered':
      return message('evolution.log.recovered', { animal: event.animal });
    case 'escaped':
      return message('evolution.log.escaped', { animal: event.animal });
    case 'poisoned':
      return message('evolution.log.poisoned', { animal: event.animal });
    case 'scored': {
      const scores = event.totals
        .map((points, seat) => message('evolution.log.score', { ...actorAt(seat), points }))
        .reduce((earlier, next) => message('evolution.log.moreScores', { earlier, next }));
      return message('evolution.log.scored', { scores });
    }
    default:
      return null;
  }
}

/** Passes and rolls go on being made for a seat whose player has left, and are not their doing. */
function deedInWords(
  event: Extract<EvolutionTold, { seat: Seat }>,
  actor: Actor,
  hasLeft: boolean,
): Message | null {
  switch (event.type) {
    case 'dealt': {
      const cards = event.cards.filter((card) => card !== null).map(cardName);
      return event.open
        ? message('evolution.log.drewOpenly', { ...actor, cards })
        : message('evolution.log.drew', { ...actor, count: event.cards.length });
    }
    case 'played-animal': {
      const card = nameOrNone(event.open && event.card);
      return message('evolution.log.playedAnimal', { ...actor, card, animal: event.animal });
    }
    case 'played-trait':
      return message('evolution.log.playedTrait', {
        ...actor,
        ...placement(event, event.open && event.card),
      });
    case 'passed':
      if (!event.forced) return message('evolution.log.passed', actor);
      return hasLeft ? null : message('evolution.log.hadToPass', actor);
    case 'rolled': {
      const { dice, purpose } = event;
      const roll = { dice, trait: purpose === 'bank' ? 'none' : traitName(purpose) };
      return hasLeft
        ? message('evolution.log.roll', roll)
        : message('evolution.log.rolled', { ...actor, ...roll });
    }
    case 'took':
      return message('evolution.log.took', { ...actor, animal: event.animal });
    case 'burned':
      return message('evolution.log.burned', {
        ...actor,
        animal: event.animal,
        amount: event.amount,
      });
    case 'used':
      return event.drop
        ? message('evolution.log.dropped', { animal: event.animal, ...loss(event, event.drop) })
        : message('evolution.log.used', { ...actor, animal: event.animal, ...aim(event) });
    case 'claimed': {
      const { animal, trait } = event;
      return message('evolution.log.claimed', { ...actor, animal, trait: traitName(trait) });
    }
    case 'born':
      return message('evolution.log.born', { animal: event.animal, parent: event.parent });
    case 'attacked':
      return attackInWords(event, actor);
    case 'declined':
      if (event.about === 'rescue') return null;
      return message(
        event.about === 'strike' ? 'evolution.log.spared' : 'evolution.log.undefended',
        {
          ...actor,
          animal: event.animal,
        },
      );
    case 'defended':
      return event.drop
        ? message('evolution.log.dropped', { animal: event.animal, ...loss(event, event.drop) })
        : message('evolution.log.defended', { animal: event.animal, ...aim(event) });
    case 'died':
      return message('evolution.log.died', { ...actor, animal: event.animal, cause: event.cause });
    case 'picked':
      return message('evolution.log.picked', { ...actor, card: nameOrNone(event.card) });
    case 'returned':
      return message('evolution.log.returned', { ...actor, card: nameOrNone(event.card) });
    default:
      return null;
  }
}

function attackInWords(event: EventOf<'attacked'>, actor: Actor): Message {
  const { via, ignore } = event;
  if (!via && !ignore) return message('evolution.log.attacked', { ...actor, ...pair(event) });
  return message('evolution.log.attackedBy', {
    ...actor,
    ...pair(event),
    via: via ? traitName(via) : 'none',
    ignore: ignore ? traitName(ignore) : 'none',
  });
}

const pair = ({ animal, target }: { animal: number; target: number }) => ({ animal, target });

const nameOrNone = (card?: Card | null) => (card ? cardName(card) : 'none');

const aim = ({ trait, target }: { trait: Trait; target?: number }) => ({
  trait: traitName(trait),
  target: target ?? 'none',
});

const loss = ({ trait, partner }: { trait: Trait; partner?: number }, drop: Trait) => ({
  trait: traitName(trait),
  drop: traitName(drop),
  partner: partner ?? 'none',
});

/** The card is named only if it has another half. */
const placement = (
  { trait, animal, partner }: Omit<MoveOf<'trait'>, 'type' | 'card'>,
  card?: Card | null,
) => ({
  placed: partner === undefined ? 'alone' : TRAITS[trait].guards ? 'guard' : 'link',
  trait: traitName(trait),
  animal,
  partner: partner ?? 'none',
  card: card === trait ? 'none' : nameOrNone(card),
});

function receipt({ animal, food, fat, cause, from }: EventOf<'received'>): Message | null {
  if (cause === 'take') return fat > 0 ? message('evolution.log.stored', { animal }) : null;
  const gains = { animal, food, fat, gain: fat === 0 ? 'food' : food === 0 ? 'fat' : 'both' };
  if (cause === 'kill') return message('evolution.log.ate', gains);
  return message('evolution.log.received', {
    ...gains,
    trait: traitName(cause),
    partner: from ?? 'none',
  });
}
