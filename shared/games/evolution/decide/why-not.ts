import { notYourTurn, Refusal } from '../../../engine/core/refusal.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { ruleOf } from '../sets/all-rules.ts';
import type { Threat } from '../sets/trait-rule.ts';
import { burnable, has, isFed, whyNotEat, whySpent } from '../table/animals.ts';
import { cardName, traitName, TRAITS, traitsOn, type Card } from '../sets/all-cards.ts';
import { awaited, findAnimal, playerAt } from '../table/state.ts';
import type {
  Animal,
  EvolutionMove,
  EvolutionView,
  MoveOf,
  Obstacle,
  VisibleTable,
} from '../types.ts';
import { defencesAgainst, threatOn, whyNotHunt, whyNotTarget } from './attack.ts';
import { whyNotLink, whyNotPlace } from './development.ts';
import { mustBeFed, whyNotAim } from './feeding.ts';
import { refuse, refuseFor } from './refusals.ts';

type Answer = Refusal | null;

/** The refusal that the server would give this move, or null if it is legal. */
export function whyNot(view: EvolutionView, move: EvolutionMove): Answer {
  if (view.you === null) return notYourTurn();
  return move.type === 'defend-for-me' ? null : checkMove(view, view.you, move);
}

/** It reads nothing that the seat cannot see, so it answers alike for the state and the view. */
export function checkMove(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  if (awaited(table) !== seat) return notYourTurn();
  if (!table.sandbox && ['pick', 'return', 'roll'].includes(move.type)) {
    return refuse('not-sandbox', 'Cards and dice can be chosen only in the sandbox.');
  }
  if (table.dice) return checkRoll(table.dice.count, move);
  const threat = threatOn(table);
  if (threat) return checkDefence(threat, move);
  if (move.type === 'defend') return refuse('wrong-phase', 'No animal of yours is under attack.');
  if (move.type === 'roll') return refuse('wrong-phase', 'No dice are to be rolled now.');
  return (table.phase === 'development' ? checkDevelopment : checkFeeding)(table, seat, move);
}

function checkRoll(count: number, move: EvolutionMove): Answer {
  if (move.type !== 'roll') return refuse('wrong-phase', 'Say what the dice show first.');
  if (move.dice.length === count) return null;
  return refuse('bad-dice', `This roll is of ${count === 1 ? 'one die' : `${count} dice`}.`);
}

function checkDefence(threat: Threat, move: EvolutionMove): Answer {
  const { target } = threat;
  if (move.type !== 'defend') {
    return refuse('wrong-phase', `Animal ${target.id} is under attack. Choose its defence first.`);
  }
  const fields = ['trait', 'target', 'drop', 'partner'] as const;
  const isSame = (legal: typeof move) => fields.every((field) => legal[field] === move[field]);
  if (defencesAgainst(threat).some(isSame)) return null;
  const defence = ruleOf(move.trait)?.defence;
  const obstacle = defence
    ? (whyNotItsOwn(target, move) ?? defence.fault(threat, move))
    : 'that is no defence to choose';
  return refuseFor('bad-defence', cannotUse(target, move), obstacle);
}

function checkDevelopment(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  const { hand } = playerAt(table, seat);
  switch (move.type) {
    case 'pass':
      return null;
    case 'pick':
      return checkCard(table.deck ?? [], move.card, 'the deck');
    case 'animal':
    case 'return':
      return checkCard(hand, move.card, 'your hand');
    case 'trait':
      return checkCard(hand, move.card, 'your hand') ?? checkTrait(table, seat, move);
    default:
      return refuse('wrong-phase', 'This is the development phase. Play a card, or pass.');
  }
}

const checkCard = (cards: (Card | null)[], card: Card, place: string) =>
  cards.includes(card)
    ? null
    : refuse('no-such-card', `There is no ${cardName(card)} in ${place}.`);

function checkTrait(table: VisibleTable, seat: Seat, move: MoveOf<'trait'>): Answer {
  const { card, trait } = move;
  const name = traitName(trait);
  if (!traitsOn(card).includes(trait)) {
    return refuse('bad-trait', `${cardName(card)} cannot be played as ${name}.`);
  }
  const placed = (id: number) => {
    const animal = named(table, id);
    if (animal instanceof Refusal) return animal;
    const obstacle = whyNotPlace(seat, trait, animal);
    return refuseFor('bad-trait', `Animal ${id} cannot get ${name}`, obstacle) ?? animal;
  };
  const animal = placed(move.animal);
  if (animal instanceof Refusal) return animal;
  if (TRAITS[trait].playedOn !== 'pair') {
    return move.partner === undefined ? null : refuse('bad-trait', `${name} goes on one animal.`);
  }
  if (move.partner === undefined) {
    return refuse('bad-trait', `${name} links two of your animals. Choose the partner too.`);
  }
  const partner = placed(move.partner);
  if (partner instanceof Refusal) return partner;
  const what = `${name} cannot link animals ${animal.id} and ${partner.id}`;
  return refuseFor('bad-trait', what, whyNotLink(table, trait, animal, partner));
}

function checkFeeding(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  if (move.type === 'pass' || move.type === 'finish') return checkEnd(table, seat, move.type);
  if (!('animal' in move) || move.type === 'trait') {
    return refuse('wrong-phase', 'This is the feeding phase. Cards wait for the next round.');
  }
  const animal = named(table, move.animal);
  if (animal instanceof Refusal) return animal;
  if (animal.seat !== seat) return refuse('bad-animal', `Animal ${animal.id} is not yours.`);
  if (move.type === 'use') return checkUse(table, animal, move);
  if (table.mainActionSpent) {
    return refuse('main-action-spent', 'You have taken, attacked or burned already this turn.');
  }
  const cannot = (verb: string, obstacle: Obstacle) =>
    refuseFor('cannot-act', `Animal ${animal.id} cannot ${verb}`, obstacle);
  switch (move.type) {
    case 'take':
      return cannot('eat', table.bank > 0 ? whyNotEat(table, animal) : 'the bank is empty');
    case 'burn':
      return cannot(`burn ${move.amount} fat`, whyNotBurn(animal, move.amount));
    case 'attack':
      return (
        cannot('attack', whyNotHunt(table, animal)) ??
        checkTarget(table, move.target, 'attacked', (prey) => whyNotTarget(table, animal, prey))
      );
  }
}

function checkEnd(table: VisibleTable, seat: Seat, type: 'pass' | 'finish'): Answer {
  const hungry = mustBeFed(table, seat);
  if (hungry) {
    const detail = `The bank has food and animal ${hungry.id} can eat. Take, attack or burn first.`;
    return refuse('must-feed', detail);
  }
  if (table.acted === (type === 'finish')) return null;
  return table.acted
    ? refuse('wrong-phase', 'You have acted in this turn, so finish it. You can pass in the next.')
    : refuse('wrong-phase', 'You have done nothing in this turn. Act, or pass for the phase.');
}

function whyNotBurn(animal: Animal, amount: number): Obstacle {
  if (amount <= burnable(animal)) return null;
  if (isFed(animal)) return 'it is fed';
  if (amount > animal.fat) return `it has ${animal.fat > 0 ? `only ${animal.fat}` : 'none'}`;
  return `it needs only ${animal.need - animal.food} more food`;
}

function checkUse(table: VisibleTable, animal: Animal, move: MoveOf<'use'>): Answer {
  const cannot = (obstacle: Obstacle) => refuseFor('cannot-act', cannotUse(animal, move), obstacle);
  const action = ruleOf(move.trait)?.action;
  if (!action) return cannot('that is no free action');
  const obstacle = whyNotItsOwn(animal, move) ?? action.whyNot(table, animal);
  if (obstacle) return cannot(obstacle);
  if (move.target === undefined) return cannot(action.whyNotOn ? 'it needs a target' : null);
  if (!action.whyNotOn) return cannot('it takes no target');
  const verb = `the target of ${traitName(move.trait)}`;
  return checkTarget(table, move.target, verb, (target) => whyNotAim(action, animal, target));
}

function checkTarget(
  table: VisibleTable,
  id: number,
  verb: string,
  why: (target: Animal) => Obstacle,
) {
  const target = named(table, id);
  if (target instanceof Refusal) return target;
  return refuseFor('bad-target', `Animal ${id} cannot be ${verb}`, why(target));
}

const named = (table: VisibleTable, id: number) =>
  findAnimal(table, id) ?? refuse('bad-animal', `There is no animal ${id} on the table.`);

const cannotUse = ({ id }: Animal, { trait }: MoveOf<'use' | 'defend'>) =>
  `Animal ${id} cannot use ${traitName(trait)}`;

const whyNotItsOwn = (animal: Animal, { trait }: MoveOf<'use' | 'defend'>) =>
  has(animal, trait) ? whySpent(animal, trait) : 'it does not have that trait';
