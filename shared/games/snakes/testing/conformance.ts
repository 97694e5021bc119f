import type { Conformance } from '../../testing/conformance.ts';
import type { SnakesTypes } from '../types.ts';

export const conformance: Conformance<SnakesTypes> = {
  options: [
    {},
    { dice: 2, sixToStart: true, bonusGo: true, finish: 'bounce' },
    { bonusGo: true, finish: 'stay', board: '2-40, 40-3, 77-100, 98-60' },
  ],
  games: 2,
  order: (_knowledge, random) => ({ type: 'throw-for-me', on: random.below(3) === 0 }),
  twin: null,
};
