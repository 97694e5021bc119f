import { Refusal } from '../../engine/core/refusal.ts';
import type { Rules } from '../../engine/core/rules.ts';
import { titles } from '../../messages/en/titles.ts';
import { about, type Level } from './about.ts';
import { checkOptions, MOST_MEAN_TURNS } from './check-options.ts';
import { decide } from './decide.ts';
import { event, move, options, orders as schema, view } from './schemas.ts';
import { apply, outcome, setUp } from './state.ts';
import type { SnakesMove, SnakesTypes } from './types.ts';

const THROW: SnakesMove = { type: 'throw' };

export const snakes: Rules<SnakesTypes> = {
  ...about,
  title: titles.snakes,
  version: 1,
  // This is over twice what six players throw, on average, on the slowest board that is allowed.
  maxMoves: 4500,
  schemas: { options, move, event, told: event, view },
  refusals: {
    'bad-board': {
      reason: 'illegal',
      atSetUp: true,
      meaning: 'The jump that starts on `square` is not allowed.',
    },
    'dead-end': {
      reason: 'illegal',
      atSetUp: true,
      meaning: 'A piece could never finish from `square`.',
    },
    'too-long': {
      reason: 'illegal',
      atSetUp: true,
      meaning: `One player would need over ${MOST_MEAN_TURNS} turns on average: see \`meanTurns\`.`,
    },
  },
  checkSetUp(chosen) {
    const checked = checkOptions(chosen);
    return checked instanceof Refusal ? checked : null;
  },
  setUp,
  begin: () => [{ type: 'began', first: 0 }],
  decide,
  apply,
  moveOf: () => THROW,
  waitingFor: ({ turn }) => (turn === null ? [] : [turn]),
  leave: (_state, seat) => [{ type: 'retired', seat }],
  outcome,
  view({ squares, turn, again, lastThrow, retired }, _viewer, orders) {
    return { squares, turn, again, lastThrow, retired, throwForMe: orders?.throwForMe ?? false };
  },
  tell: (told) => told,
  legalMoves: () => [THROW],
  orders: {
    schema,
    give: (_state, _seat, given) => (given.type === 'throw' ? null : { throwForMe: given.on }),
    follow: (_knowledge, orders) => (orders.throwForMe ? { move: THROW, orders } : { orders }),
  },
  bots: { easy: { move: () => THROW } } satisfies Record<Level, unknown>,
};
