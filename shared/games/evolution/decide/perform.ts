import type { Seat } from '../../../engine/core/rules.ts';
import { ALL_RULES, ruleOf } from '../sets/all-rules.ts';
import { has, isFed, whySpent } from '../table/animals.ts';
import { animalAt } from '../table/state.ts';
import type { EvolutionEvent, EvolutionMove } from '../types.ts';
import { defend, defendByDice, kill, pressAttack } from './attack.ts';
import type { MoveBuilder } from './move-builder.ts';
import { threatOn } from './reach.ts';
import { beginFeeding, nextTurn } from './rounds.ts';
import { resume, take } from './take.ts';

const WHEN_FED = ALL_RULES.filter(([, rule]) => rule.whenFed !== undefined);

/** Carries out a legal move. Its first event always says what the move was: see `moveOf`. */
export function perform(play: MoveBuilder, seat: Seat, move: EvolutionMove, isForced = false) {
  const { table } = play;
  act(play, seat, move, isForced);
  while (table.phase === 'feeding') {
    noticeFed(play);
    if (!table.paused || table.question || table.attack) return;
    resume(play, table.paused);
  }
}

function noticeFed(play: MoveBuilder) {
  for (const [trait, rule] of WHEN_FED) {
    for (const animal of play.table.animals) {
      if (!isFed(animal) || !has(animal, trait)) continue;
      if (!whySpent(animal, trait)) rule.whenFed?.(play, animal);
    }
  }
}

function act(play: MoveBuilder, seat: Seat, move: EvolutionMove, isForced: boolean): void {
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
      return take(play, move.animal);
    case 'burn':
      return play.emit({ type: 'burned', seat, animal: move.animal, amount: move.amount });
    case 'use': {
      play.emit({ ...move, type: 'used', seat });
      const { action, rescue } = ruleOf(move.trait) ?? {};
      const animal = animalAt(table, move.animal);
      const threat = threatOn(table);
      return threat ? rescue?.perform(play, threat, animal) : action?.perform(play, animal, move);
    }
    case 'claim':
      return play.emit({ type: 'claimed', seat, trait: move.trait, animal: move.animal });
    case 'attack': {
      const { animal, target, ignore } = move;
      const how = {
        ...(ignore && { ignore }),
        ...(table.question && { via: table.question.trait }),
      };
      play.emit({ type: 'attacked', seat, animal, target, ...how, ...forced });
      return pressAttack(play);
    }
    case 'decline': {
      const about = table.question?.about ?? 'defence';
      const animal = (table.question ?? table.attack)?.target;
      if (animal) play.emit({ type: 'declined', seat, animal, about, ...forced });
      const threat = threatOn(table);
      if (threat) kill(play, threat);
      return;
    }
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
    case 'order':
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
    case 'claimed':
      return { type: 'claim', trait: event.trait, animal: event.animal };
    case 'attacked': {
      const { seat, via, forced, ...move } = event;
      return { ...move, type: 'attack' };
    }
    case 'declined':
      return { type: 'decline' };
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
