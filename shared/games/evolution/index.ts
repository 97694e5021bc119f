import { illegal } from '../../engine/core/refusal.ts';
import type { Rules } from '../../engine/core/rules.ts';
import { titles } from '../../messages/en/titles.ts';
import { message } from '../../messages/message.ts';
import { about } from './about.ts';
import { apply } from './apply/index.ts';
import { advisor } from './bots/advisor.ts';
import { bots } from './bots/index.ts';
import { begin, decide, leave } from './decide/index.ts';
import { legalMoves } from './decide/legal-moves.ts';
import { moveOf } from './decide/perform.ts';
import { refusals } from './decide/refusals.ts';
import { event, told } from './schemas/events.ts';
import { move } from './schemas/moves.ts';
import { options } from './schemas/options.ts';
import * as views from './schemas/view.ts';
import { ADD_ONS } from './sets/all-cards.ts';
import { standingOrders } from './standing-orders.ts';
import { scoreOf } from './table/score.ts';
import { awaited, setUp } from './table/state.ts';
import type { EvolutionTypes } from './types.ts';
import { tell, view } from './view.ts';

export const evolution: Rules<EvolutionTypes> = {
  ...about,
  title: titles.evolution,
  version: 1,
  // Only the sandbox can reach this limit, by picking and returning cards.
  maxMoves: 1500,
  schemas: { options, move, event, told, view: views.view },
  refusals,
  checkSetUp({ sets, first, sandbox, manual }, { seats, mostSeatsHeld }) {
    if (!sets.includes('base') || new Set(sets).size < sets.length) {
      return illegal('bad-options', message('evolutionSetUp.refusals.sets'));
    }
    if (first !== 'random' && first >= seats) {
      return illegal(
        'bad-options',
        message('evolutionSetUp.refusals.first', { first, last: seats - 1 }),
      );
    }
    if (sandbox && mostSeatsHeld < seats) {
      return illegal('bad-options', message('evolutionSetUp.refusals.sandbox'));
    }
    if (manual && !sandbox) {
      return illegal('bad-options', message('evolutionSetUp.refusals.manual'));
    }
    return null;
  },
  houseRules: {
    names: ADD_ONS,
    nameOf: ({ sets }) => ADD_ONS.find((set) => sets.includes(set)) ?? null,
  },
  isPractice: ({ sandbox }) => sandbox ?? false,
  setUp,
  begin,
  decide,
  apply,
  moveOf,
  waitingFor(state) {
    const seat = awaited(state);
    return seat === null ? [] : [seat];
  },
  leave,
  outcome: ({ winners }) => winners && { winners, reason: 'scored' },
  reveal: () => [{ type: 'revealed' }],
  view,
  tell,
  legalMoves,
  orders: standingOrders,
  bots,
  advisor,
  tally: { name: 'points', count: (state, seat) => scoreOf(state, seat).total },
};
