import { notYourTurn, Refusal } from '../../../engine/core/refusal.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { message, type Message } from '../../../messages/message.ts';
import { ruleOf } from '../sets/all-rules.ts';
import type { Action, Threat } from '../sets/trait-rule.ts';
import { burnable, has, isFed, whyNotEat, whySpent } from '../table/animals.ts';
import { cardName, traitName, TRAITS, traitsOn, type Card, type Trait } from '../sets/all-cards.ts';
import { settingsOf } from '../table/orders.ts';
import { animalAt, awaited, findAnimal, playerAt } from '../table/state.ts';
import type {
  Animal,
  EvolutionMove,
  EvolutionView,
  MoveOf,
  Obstacle,
  Question,
  VisibleTable,
} from '../types.ts';
import { whyNotLink, whyNotPlace } from './development.ts';
import { mustBeFed, whyNotAim } from './feeding.ts';
import { answersTo } from './legal-moves.ts';
import { lossesOf, whyNotGiveUp } from './losses.ts';
import {
  attacksOn,
  defencesAgainst,
  mayDecline,
  threatOn,
  whyNotDefend,
  whyNotHunt,
  whyNotIgnore,
  whyNotTarget,
} from './reach.ts';
import { refuse, refuseFor } from './refusals.ts';

type Answer = Refusal | null;

/** The refusal that the server would give this move, or null if it is legal. */
export function whyNot(view: EvolutionView, move: EvolutionMove): Answer {
  if (view.you === null) return notYourTurn();
  if (move.type === 'order') return checkOrder(view, view.you, move);
  return move.type === 'defend-for-me' ? null : checkMove(view, view.you, move);
}

export function checkOrder(table: VisibleTable, seat: Seat, move: MoveOf<'order'>): Answer {
  const animal = ownAnimal(table, seat, move.animal);
  if (animal instanceof Refusal) return animal;
  const settings = settingsOf(animal, move.trait);
  if (settings?.includes(move.setting)) return null;
  const trait = traitName(move.trait);
  return refuse(
    'bad-order',
    settings
      ? message('evolution.refusals.noSuchSetting', { trait, settings: { or: settings } })
      : message('evolution.refusals.noOrders', { animal: animal.id, trait }),
  );
}

/** It reads nothing that the seat cannot see, so it answers alike for the state and the view. */
export function checkMove(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  if (awaited(table) !== seat) return notYourTurn();
  if (!table.sandbox && ['pick', 'return', 'roll'].includes(move.type)) {
    return refuse('not-sandbox', message('evolution.refusals.notSandbox'));
  }
  if (table.dice) return checkRoll(table.dice.count, move);
  if (table.question) return checkAnswer(table, table.question, move);
  const threat = threatOn(table);
  if (threat) return checkDefence(threat, move);
  if (move.type === 'defend') return refuse('wrong-phase', message('evolution.refusals.noAttack'));
  if (move.type === 'decline')
    return refuse('wrong-phase', message('evolution.refusals.noQuestion'));
  if (move.type === 'roll') return refuse('wrong-phase', message('evolution.refusals.noRoll'));
  return (table.phase === 'development' ? checkDevelopment : checkFeeding)(table, seat, move);
}

function checkRoll(count: number, move: EvolutionMove): Answer {
  if (move.type !== 'roll') return refuse('wrong-phase', message('evolution.refusals.rollFirst'));
  if (move.dice.length === count) return null;
  return refuse('bad-dice', message('evolution.refusals.diceCount', { count }));
}

const FIELDS = ['type', 'trait', 'animal', 'target', 'ignore', 'drop', 'partner'] as const;

type Fields = Partial<Record<(typeof FIELDS)[number], unknown>>;

const isAmong = (move: Fields, legal: Fields[]) =>
  legal.some((other) => FIELDS.every((field) => other[field] === move[field]));

function checkAnswer(table: VisibleTable, question: Question, move: EvolutionMove): Answer {
  if (isAmong(move, answersTo(table, question))) return null;
  const { about, trait, attacker, target } = question;
  const isStrike = about === 'strike' && move.type === 'attack';
  if (isStrike && move.animal === attacker && move.target === target) {
    return checkAttack(table, animalAt(table, attacker), move, trait);
  }
  return refuse(
    'wrong-phase',
    about === 'strike'
      ? message('evolution.refusals.strikeFirst', { attacker, target })
      : message('evolution.refusals.defendFirst', { animal: target }),
  );
}

function checkDefence(threat: Threat, move: EvolutionMove): Answer {
  const { target } = threat;
  const defences = defencesAgainst(threat);
  if (move.type === 'decline') {
    if (mayDecline(defences)) return null;
    return refuse('bad-defence', message('evolution.refusals.mustDefend', { animal: target.id }));
  }
  if (move.type !== 'defend') {
    return refuse('wrong-phase', message('evolution.refusals.defendFirst', { animal: target.id }));
  }
  if (isAmong(move, defences)) return null;
  const defence = ruleOf(move.trait)?.defence;
  const obstacle = defence
    ? (whyNotDefend(threat, move.trait) ?? defence.fault(threat, move))
    : message('evolution.obstacles.noDefence');
  return refuseFor('bad-defence', obstacle, cannotUse(target, move));
}

function checkDevelopment(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  const { hand } = playerAt(table, seat);
  switch (move.type) {
    case 'pass':
      return null;
    case 'pick':
      return checkCard(table.deck ?? [], move.card, 'evolution.refusals.notInDeck');
    case 'animal':
    case 'return':
      return checkCard(hand, move.card, 'evolution.refusals.notInHand');
    case 'trait':
      return (
        checkCard(hand, move.card, 'evolution.refusals.notInHand') ?? checkTrait(table, seat, move)
      );
    default:
      return refuse('wrong-phase', message('evolution.refusals.development'));
  }
}

const checkCard = (
  cards: (Card | null)[],
  card: Card,
  otherwise: 'evolution.refusals.notInDeck' | 'evolution.refusals.notInHand',
) =>
  cards.includes(card)
    ? null
    : refuse('no-such-card', message(otherwise, { card: cardName(card) }));

function checkTrait(table: VisibleTable, seat: Seat, move: MoveOf<'trait'>): Answer {
  const { card, trait } = move;
  const name = traitName(trait);
  if (!traitsOn(card).includes(trait)) {
    return refuse(
      'bad-trait',
      message('evolution.refusals.notOnCard', { card: cardName(card), trait: name }),
    );
  }
  const placed = (id: number) => {
    const animal = named(table, id);
    if (animal instanceof Refusal) return animal;
    const obstacle = whyNotPlace(seat, trait, animal);
    return (
      refuseFor('bad-trait', obstacle, (why) =>
        message('evolution.refusals.cannotGet', { animal: id, trait: name, why }),
      ) ?? animal
    );
  };
  const animal = placed(move.animal);
  if (animal instanceof Refusal) return animal;
  if (!TRAITS[trait].isLink) {
    return move.partner === undefined
      ? null
      : refuse('bad-trait', message('evolution.refusals.noPartner', { trait: name }));
  }
  if (move.partner === undefined) {
    const key =
      TRAITS[trait].playedOn === 'opponent'
        ? 'evolution.refusals.needsOpponentsPartner'
        : 'evolution.refusals.needsPartner';
    return refuse('bad-trait', message(key, { trait: name }));
  }
  const partner = placed(move.partner);
  if (partner instanceof Refusal) return partner;
  return refuseFor('bad-trait', whyNotLink(table, trait, animal, partner), (why) =>
    message('evolution.refusals.cannotLink', {
      trait: name,
      animal: animal.id,
      partner: partner.id,
      why,
    }),
  );
}

function checkFeeding(table: VisibleTable, seat: Seat, move: EvolutionMove): Answer {
  if (move.type === 'pass' || move.type === 'finish') return checkEnd(table, seat, move.type);
  if (!('animal' in move) || move.type === 'trait' || move.type === 'order') {
    return refuse('wrong-phase', message('evolution.refusals.feeding'));
  }
  const animal = ownAnimal(table, seat, move.animal);
  if (animal instanceof Refusal) return animal;
  const isFree = move.type === 'use' && !TRAITS[move.trait].isMainAction;
  if (table.mainActionSpent && !isFree) {
    return refuse('main-action-spent', message('evolution.refusals.mainActionSpent'));
  }
  const { id } = animal;
  switch (move.type) {
    case 'take': {
      const obstacle =
        table.bank > 0 ? whyNotEat(table, animal) : message('evolution.obstacles.emptyBank');
      return refuseFor('cannot-act', obstacle, (why) =>
        message('evolution.refusals.cannotEat', { animal: id, why }),
      );
    }
    case 'burn':
      return refuseFor('cannot-act', whyNotBurn(animal, move.amount), (why) =>
        message('evolution.refusals.cannotBurn', { animal: id, amount: move.amount, why }),
      );
    case 'attack':
      return checkAttack(table, animal, move);
    case 'use':
      return checkUse(table, animal, move);
    case 'claim': {
      const obstacle = table.loose.some(({ trait }) => trait === move.trait)
        ? whyNotPlace(seat, move.trait, animal)
        : message('evolution.obstacles.notLoose');
      return refuseFor('bad-trait', obstacle, (why) =>
        message('evolution.refusals.cannotGet', { animal: id, trait: traitName(move.trait), why }),
      );
    }
  }
}

function checkAttack(
  table: VisibleTable,
  animal: Animal,
  move: MoveOf<'attack'>,
  via?: Trait,
): Answer {
  const why = whyNotHunt(table, animal);
  if (why)
    return refuse(
      'cannot-act',
      message('evolution.refusals.cannotAttack', { animal: animal.id, why }),
    );
  const prey = named(table, move.target);
  if (prey instanceof Refusal) return prey;
  if (isAmong(move, attacksOn(table, animal, prey, via))) return null;
  const { ignore } = move;
  const cannotIgnore = (trait: Trait) => (why: Message) =>
    message('evolution.refusals.cannotIgnore', { animal: animal.id, trait: traitName(trait), why });
  return (
    (ignore && refuseFor('cannot-act', whyNotIgnore(animal, via), cannotIgnore(ignore))) ??
    refuseFor('bad-target', whyNotTarget(table, animal, prey, { via, ignore }), (why) =>
      message('evolution.refusals.cannotBeAttacked', { animal: prey.id, why }),
    ) ??
    refuse(
      'bad-target',
      ignore
        ? cannotIgnore(ignore)(message('evolution.obstacles.notInTheWay'))
        : message('evolution.refusals.mustIgnore', { animal: prey.id }),
    )
  );
}

function checkEnd(table: VisibleTable, seat: Seat, type: 'pass' | 'finish'): Answer {
  const hungry = mustBeFed(table, seat);
  if (hungry) {
    return refuse('must-feed', message('evolution.refusals.mustFeed', { animal: hungry.id }));
  }
  if (table.acted === (type === 'finish')) return null;
  return table.acted
    ? refuse('wrong-phase', message('evolution.refusals.mustFinish'))
    : refuse('wrong-phase', message('evolution.refusals.mustAct'));
}

function whyNotBurn(animal: Animal, amount: number): Obstacle {
  if (amount <= burnable(animal)) return null;
  if (isFed(animal)) return message('evolution.obstacles.fed');
  if (amount > animal.fat) return message('evolution.obstacles.littleFat', { fat: animal.fat });
  return message('evolution.obstacles.littleNeed', { food: animal.need - animal.food });
}

function checkUse(table: VisibleTable, animal: Animal, move: MoveOf<'use'>): Answer {
  const cannot = (obstacle: Obstacle) => refuseFor('cannot-act', obstacle, cannotUse(animal, move));
  const action = ruleOf(move.trait)?.action;
  if (!action) return cannot(message('evolution.obstacles.noAction'));
  const obstacle = whyNotItsOwn(animal, move) ?? action.whyNot(table, animal);
  if (obstacle) return cannot(obstacle);
  const loss = whyNotLose(table, animal, action, move);
  if (loss) return cannot(loss);
  if (move.target === undefined)
    return cannot(action.whyNotOn ? message('evolution.obstacles.needsTarget') : null);
  if (!action.whyNotOn) return cannot(message('evolution.obstacles.noTarget'));
  const target = named(table, move.target);
  if (target instanceof Refusal) return target;
  return refuseFor('bad-target', whyNotAim(action, animal, target), (why) =>
    message('evolution.refusals.cannotBeTarget', {
      animal: target.id,
      trait: traitName(move.trait),
      why,
    }),
  );
}

function whyNotLose(table: VisibleTable, animal: Animal, action: Action, move: MoveOf<'use'>) {
  const { drop, partner } = move;
  if (!action.whyNotLose) return (drop ?? partner) ? message('evolution.obstacles.noLoss') : null;
  if (!drop || !isAmong({ drop, partner }, lossesOf(table, animal))) {
    return whyNotGiveUp(drop) ?? message('evolution.obstacles.needsLoss');
  }
  return action.whyNotLose(table, animal, { drop, partner });
}

function ownAnimal(table: VisibleTable, seat: Seat, id: number) {
  const animal = named(table, id);
  if (animal instanceof Refusal || animal.seat === seat) return animal;
  return refuse('bad-animal', message('evolution.refusals.notYours', { animal: id }));
}

const named = (table: VisibleTable, id: number) =>
  findAnimal(table, id) ??
  refuse('bad-animal', message('evolution.refusals.noAnimal', { animal: id }));

const cannotUse =
  ({ id }: Animal, { trait }: MoveOf<'use' | 'defend'>) =>
  (why: Message) =>
    message('evolution.refusals.cannotUse', { animal: id, trait: traitName(trait), why });

const whyNotItsOwn = (animal: Animal, { trait }: MoveOf<'use'>) =>
  has(animal, trait) ? whySpent(animal, trait) : message('evolution.obstacles.lacksTrait');
