import * as z from 'zod';
import type { Random } from '../../engine/core/random.ts';
import type { Knowledge, StandingOrders } from '../../engine/core/rules.ts';
import { byHeuristic } from './bots/heuristic.ts';
import { checkOrder } from './decide/why-not.ts';
import { order } from './schemas/names.ts';
import { ALL_SETS, deckOf } from './sets/all-cards.ts';
import { findOrder, ordersOf } from './table/orders.ts';
import type { EvolutionMove, EvolutionTypes } from './types.ts';

const NONE_GIVEN = { defendForMe: false };

/** They answer what comes up out of turn, so that a game over days does not wait for it. */
export const standingOrders: StandingOrders<EvolutionTypes> = {
  schema: z.strictObject({
    defendForMe: z.boolean(),
    orders: z.array(order).max(deckOf(ALL_SETS).length).optional(),
  }),
  byDefault: ({ question }) => question && NONE_GIVEN,

  give(state, seat, move, standing) {
    if (move.type === 'defend-for-me') return { ...standing, defendForMe: move.on };
    if (move.type !== 'order') return null;
    const orders = ordersOf(state, seat, [move, ...(standing?.orders ?? [])]);
    return checkOrder(state, seat, move) ?? { ...NONE_GIVEN, ...standing, orders };
  },

  follow: (knowledge, orders, random) => ({ move: answer(knowledge, random), orders }),
};

function answer(knowledge: Knowledge<EvolutionTypes>, random: Random): EvolutionMove | undefined {
  const { seat, view } = knowledge;
  const { question, attack, dice, defendForMe, orders } = view;
  if (dice) return undefined;
  if (!question) return attack && defendForMe ? byHeuristic(view, seat, random) : undefined;

  const settingOf = (animal: number) => findOrder(orders, animal, question.trait)?.setting;
  if (question.about === 'rescue') {
    // Its player is never waited for, since a wait would tell the others that there is a choice.
    return knowledge.moves.find(
      (move) => move.type !== 'use' || settingOf(move.animal) !== 'never',
    );
  }
  const setting = settingOf(question.attacker);
  if (setting === 'never') return { type: 'decline' };
  return setting === 'always' || defendForMe ? knowledge.moves[0] : undefined;
}
