import type { Seat } from '../../../engine/core/rules.ts';
import { ruleOf } from '../sets/all-rules.ts';
import { animalAt, findAnimal } from '../table/state.ts';
import type { EvolutionEvent, EvolutionMove } from '../types.ts';
import { defend, defendByDice, pressAttack, threatOn } from './attack.ts';
import { feed } from './food.ts';
import type { MoveBuilder } from './move-builder.ts';
import { beginFeeding, nextTurn } from './rounds.ts';

/** Carries out a legal move. Its first event always says what the move was: see `moveOf`. */
export function perform(
  play: MoveBuilder,
  seat: Seat,
  move: EvolutionMove,
  isForced = false,
): void {
  const { table } = play;
  const forced = isForced ? { forced: true as const } : null;
  switch (move.type) {
    case 'animal':
      play.emit({ type: 'played-animal', seat, card: move.card, animal: table.animalsPlayed + 1 });
      return nextTurn(play);
    case 'trait':
      play.emit({ ...move, type: 'played-trait', seat });
      return nextTurn(play);
    case 'pass':
      play.emit({ type: 'passed', seat, ...forced });
      return nextTurn(play);
    case 'finish':
      play.emit({ type: 'finished', seat, ...forced });
      return nextTurn(play);
    case 'take':
      play.emit({ type: 'took', seat, animal: move.animal, ...forced });
      return feed(play, animalAt(table, move.animal), 1, 'take');
    case 'burn':
      return play.emit({ type: 'burned', seat, animal: move.animal, amount: move.amount });
    case 'use': {
      play.emit({ ...move, type: 'used', seat });
      const target = findAnimal(table, move.target) ?? null;
      return ruleOf(move.trait)?.action?.perform(play, animalAt(table, move.animal), target);
    }
    case 'attack':
      play.emit({ type: 'attacked', seat, animal: move.animal, target: move.target });
      return pressAttack(play);
    case 'defend': {
      const threat = threatOn(table);
      if (!threat) return;
      play.emit({ ...move, type: 'defended', seat, animal: threat.target.id, ...forced });
      return defend(play, threat, move);
    }
    case 'roll': {
      const purpose = table.dice?.purpose ?? 'bank';
      play.emit({ type: 'rolled', seat, dice: move.dice, purpose });
      if (purpose === 'bank') return beginFeeding(play, move.dice);
      return defendByDice(play, purpose, move.dice);
    }
    case 'pick':
      return play.emit({ type: 'picked', seat, card: move.card });
    case 'return':
      return play.emit({ type: 'returned', seat, card: move.card });
    case 'defend-for-me':
      return;
  }
}

export function moveOf([event]: EvolutionEvent[]): EvolutionMove {
  switch (event?.type) {
    case 'played-animal':
      return { type: 'animal', card: event.card };
    case 'played-trait': {
      const { seat, open, ...move } = event;
      return { ...move, type: 'trait' };
    }
    case 'finished':
      return { type: 'finish' };
    case 'took':
      return { type: 'take', animal: event.animal };
    case 'burned':
      return { type: 'burn', animal: event.animal, amount: event.amount };
    case 'used': {
      const { seat, ...move } = event;
      return { ...move, type: 'use' };
    }
    case 'attacked':
      return { type: 'attack', animal: event.animal, target: event.target };
    case 'defended': {
      const { seat, animal, forced, ...move } = event;
      return { ...move, type: 'defend' };
    }
    case 'rolled':
      return { type: 'roll', dice: event.dice };
    case 'picked':
      return { type: 'pick', card: event.card };
    case 'returned':
      return { type: 'return', card: event.card };
    default:
      return { type: 'pass' };
  }
}
