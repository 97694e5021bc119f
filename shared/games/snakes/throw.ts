import { sum } from '../../engine/analysis/statistics.ts';
import { GOAL, jumpFrom, START, type SnakesOptions } from './board/squares.ts';
import type { Threw } from './types.ts';

export const FACES = [1, 2, 3, 4, 5, 6];

/** All that a throw does to a piece. Both play and the mean length of a game are built on it. */
export function resolveThrow(options: SnakesOptions, from: number, dice: number[]) {
  const { result, to } = walk(options, from, dice);
  // A piece that stays has not landed, so a jump that starts under it does not take it.
  const hasLanded = result === 'walked' || result === 'bounced';
  const jump = hasLanded ? jumpFrom(options.board, to) : undefined;
  const end = jump?.to ?? to;
  return { result, to, jump, end, again: options.bonusGo && isLucky(dice) && end !== GOAL };
}

function walk(
  { sixToStart, finish }: SnakesOptions,
  from: number,
  dice: number[],
): Pick<Threw, 'result' | 'to'> {
  if (sixToStart && from === START && !dice.includes(6)) return { result: 'needs-six', to: from };
  const reach = from + sum(dice);
  if (reach <= GOAL || finish === 'reach') return { result: 'walked', to: Math.min(reach, GOAL) };
  if (finish === 'stay') return { result: 'too-high', to: from };
  return { result: 'bounced', to: 2 * GOAL - reach };
}

const isLucky = ([first, second = 6]: number[]) => first === second;
