import { TRAITS } from '../sets/all-cards.ts';
import { animalAt, draftOf, playerAt } from '../table/state.ts';
import type { EvolutionEvent, EvolutionState, VisibleTable } from '../types.ts';
import {
  addAnimal,
  addTrait,
  bury,
  claim,
  draw,
  dropTrait,
  spend,
  takeFromDeck,
  turnUp,
} from './cards.ts';
import {
  ask,
  beginAttack,
  beginPhase,
  clearRound,
  clearTurn,
  endAttack,
  markUsed,
  pause,
  receive,
  recover,
  spendMainAction,
} from './marks.ts';

export function apply(state: EvolutionState, event: EvolutionEvent): EvolutionState {
  const draft = draftOf(state);
  record(draft, event);
  return draft;
}

/** The table as it would be after these events, none of which may draw a card. */
export function foresee(table: VisibleTable, events: EvolutionEvent[]): VisibleTable {
  const draft = draftOf({ ...table, deck: [], opener: 'random', manual: false });
  for (const event of events) record(draft, event);
  return draft;
}

/** Does what `apply` does, but changes the draft in place. */
export function record(table: EvolutionState, event: EvolutionEvent): void {
  switch (event.type) {
    case 'dealt':
      return draw(table, event.seat, event.cards);
    case 'picked':
      return draw(table, event.seat, [event.card]);
    case 'returned':
      spend(table, event.seat, event.card);
      table.deck = [...table.deck, event.card].sort();
      table.deckSize++;
      return;
    case 'round-began':
      table.round = event.round;
      table.first = event.first;
      table.final = event.final;
      return beginPhase(table, 'development');
    case 'feeding-began':
      table.bank = event.bank;
      return beginPhase(table, 'feeding');
    case 'turn-began':
      table.turn = event.seat;
      return clearTurn(table);
    case 'played-animal':
      spend(table, event.seat, event.card);
      return addAnimal(table, event);
    case 'born':
      takeFromDeck(table, [event.card]);
      addAnimal(table, event);
      animalAt(table, event.animal).food = event.food;
      return markUsed(animalAt(table, event.parent), event.trait);
    case 'turned-up':
      return turnUp(table, event);
    case 'claimed':
      claim(table, event);
      return spendMainAction(table);
    case 'played-trait':
      return addTrait(table, event);
    case 'passed':
      playerAt(table, event.seat).passed = true;
      return;
    case 'retired':
      playerAt(table, event.seat).left = true;
      return;
    case 'dice-wanted':
      table.dice = { seat: event.seat, count: event.count, purpose: event.purpose };
      return;
    case 'rolled':
      table.dice = null;
      return;
    case 'took':
      return spendMainAction(table);
    case 'paused':
      return pause(table, event);
    case 'resumed':
      table.paused = null;
      return;
    case 'asked':
      return ask(table, event);
    case 'declined':
      table.question = null;
      return;
    case 'received':
      return receive(table, event);
    case 'burned':
      animalAt(table, event.animal).fat -= event.amount;
      animalAt(table, event.animal).food += event.amount;
      return spendMainAction(table);
    case 'used':
      table.acted = true;
      table.question = null;
      if (TRAITS[event.trait].isMainAction) spendMainAction(table);
      return markUsed(animalAt(table, event.animal), event.trait);
    case 'spoiled':
      table.bank--;
      return;
    case 'robbed':
      animalAt(table, event.animal).food--;
      return;
    case 'slept':
    case 'woke':
      animalAt(table, event.animal).hibernating = event.type === 'slept';
      return;
    case 'attacked':
      return beginAttack(table, event);
    case 'defended':
      return markUsed(animalAt(table, event.animal), event.trait);
    case 'redirected':
      table.attack &&= { ...table.attack, target: event.target };
      return;
    case 'dropped':
      return dropTrait(table, event);
    case 'escaped':
      return endAttack(table);
    case 'recovered':
      return recover(animalAt(table, event.animal));
    case 'poisoned':
      animalAt(table, event.animal).poisoned = true;
      return;
    case 'died':
      bury(table, animalAt(table, event.animal));
      return endAttack(table);
    case 'round-ended':
      return clearRound(table);
    case 'scored':
      table.winners = event.winners;
      table.phase = 'over';
      return;
    case 'revealed':
      table.phase = 'over';
      table.dice = null;
      table.question = null;
      table.paused = null;
      return endAttack(table);
    case 'finished':
      return;
  }
}
