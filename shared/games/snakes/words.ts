import type { Seat } from '../../engine/core/rules.ts';
import { inWords } from '../../messages/english.ts';
import { GOAL, START, type SnakesOptions } from './board/squares.ts';
import type { SnakesEvent, SnakesMove, Threw } from './types.ts';

export const FINISHES: Record<SnakesOptions['finish'], string> = {
  reach: `Reach ${GOAL} or go past it`,
  stay: 'Exact throw, or stay put',
  bounce: 'Exact throw, or bounce back',
};

export const SIX_TO_START = 'A six is needed to start';

export const bonusGoInWords = (dice: number) =>
  `Throw again after a ${dice === 1 ? 'six' : 'double'}`;

export const houseRulesInWords = ({ dice, sixToStart, bonusGo, finish }: SnakesOptions) => [
  dice === 1 ? 'One die' : 'Two dice',
  ...(sixToStart ? [SIX_TO_START] : []),
  ...(bonusGo ? [bonusGoInWords(dice)] : []),
  FINISHES[finish],
];

export const squareInWords = (square: number) => (square === START ? 'the start' : `${square}`);

export function moveInWords(move: SnakesMove): string {
  if (move.type === 'throw') return 'Throw';
  return move.on ? 'Throw for me' : 'Stop throwing for me';
}

/** Null for what the engine's own events already say. */
export function eventInWords(event: SnakesEvent, who: (seat: Seat) => string): string | null {
  switch (event.type) {
    case 'began':
      return `${who(event.first)} got the first throw.`;
    case 'threw': {
      const bonus = event.again ? ' Another go!' : '';
      return `${who(event.seat)} threw ${inWords(event.dice)}${resultInWords(event)}.${bonus}`;
    }
    case 'climbed':
      return `${who(event.seat)} climbed a ladder from ${event.from} to ${event.to}.`;
    case 'slid':
      return `${who(event.seat)} slid down a snake from ${event.from} to ${event.to}.`;
    default:
      return null;
  }
}

function resultInWords({ result, to }: Threw): string {
  if (result === 'needs-six') return ', but needed a six to start';
  if (result === 'too-high') return `, too many to finish from ${to}`;
  return result === 'bounced' ? `, and bounced back to ${to}` : `, and walked to ${to}`;
}
