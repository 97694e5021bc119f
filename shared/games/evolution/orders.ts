import * as z from 'zod';
import type { StandingOrders } from '../../engine/core/rules.ts';
import { byHeuristic } from './bots/heuristic.ts';
import type { EvolutionTypes } from './types.ts';

/** "Defend for me": attacks are answered at once, as the medium computer would answer them. */
export const orders: StandingOrders<EvolutionTypes> = {
  schema: z.strictObject({ defendForMe: z.boolean() }),

  give: (_state, _seat, move) => (move.type === 'defend-for-me' ? { defendForMe: move.on } : null),

  follow({ seat, view }, standing, random) {
    if (!standing.defendForMe || !view.attack || view.dice) return { orders: standing };
    return { move: byHeuristic(view, seat, random), orders: standing };
  },
};
