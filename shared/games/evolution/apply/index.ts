import { animalAt, draftOf, playerAt } from '../table/state.ts';
import type { EvolutionEvent, EvolutionState } from '../types.ts';
import { addAnimal, addTrait, bury, draw, dropTrait, spend } from './cards.ts';
import {
  beginPhase,
  clearRound,
  clearTurn,
  endAttack,
  markUsed,
  receive,
  spendMainAction,
} from './marks.ts';

export function apply(state: EvolutionState, event: EvolutionEvent): EvolutionState {
  const draft = draftOf(state);
  record(draft, event);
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
      return addAnimal(table, event);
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
    case 'received':
      return receive(table, event);
    case 'burned':
      animalAt(table, event.animal).fat -= event.amount;
      animalAt(table, event.animal).food += event.amount;
      return spendMainAction(table);
    case 'used':
      table.acted = true;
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
      table.attack = { attacker: event.animal, target: event.target };
      markUsed(animalAt(table, event.animal), 'carnivorous');
      return spendMainAction(table);
    case 'defended':
      return markUsed(animalAt(table, event.animal), event.trait);
    case 'redirected':
      table.attack &&= { attacker: table.attack.attacker, target: event.target };
      return;
    case 'dropped':
      return dropTrait(table, event);
    case 'escaped':
      return endAttack(table);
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
      return endAttack(table);
    case 'finished':
      return;
  }
}
