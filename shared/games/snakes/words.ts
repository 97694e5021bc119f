import type { Seat } from '../../engine/core/rules.ts';
import { message, type Actor, type Message } from '../../messages/message.ts';
import type { SnakesOptions } from './board/squares.ts';
import type { SnakesEvent, SnakesMove } from './types.ts';

export const bonusGoInWords = (dice: number) =>
  message(dice === 1 ? 'snakes.houseRules.againAfterSix' : 'snakes.houseRules.againAfterDouble');

export const houseRulesInWords = ({ dice, sixToStart, bonusGo, finish }: SnakesOptions) => [
  message(dice === 1 ? 'snakes.houseRules.oneDie' : 'snakes.houseRules.twoDice'),
  ...(sixToStart ? [message('snakes.houseRules.sixToStart')] : []),
  ...(bonusGo ? [bonusGoInWords(dice)] : []),
  message(`snakes.houseRules.finishes.${finish}`),
];

export function moveInWords(move: SnakesMove): Message {
  if (move.type === 'throw') return message('snakes.moves.throw');
  return message(move.on ? 'snakes.moves.throwForMe' : 'snakes.moves.stop');
}

/** Null for what the engine's own events already say. */
export function eventInWords(event: SnakesEvent, actorAt: (seat: Seat) => Actor): Message | null {
  switch (event.type) {
    case 'began':
      return message('snakes.log.began', actorAt(event.first));
    case 'threw': {
      const { seat, result, dice, to } = event;
      const threw = message(`snakes.log.threw.${result}`, { ...actorAt(seat), dice, to });
      return event.again ? message('snakes.log.again', { threw }) : threw;
    }
    case 'climbed':
    case 'slid': {
      const { seat, from, to } = event;
      const key = event.type === 'slid' ? 'snakes.log.slid' : 'snakes.log.climbed';
      return message(key, { ...actorAt(seat), from, to });
    }
    default:
      return null;
  }
}
