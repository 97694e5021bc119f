import { pick } from '../../../engine/core/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { changedLog } from '../../testing/twins.ts';
import { deckOf, TRAITS } from '../sets/all-cards.ts';
import type { EvolutionTypes } from '../types.ts';
import { disguised } from './disguise.ts';

export const conformance: Conformance<EvolutionTypes> = {
  options: [
    {},
    { first: 3 },
    { sandbox: true, first: 3 },
    { sandbox: true, manual: true, first: 3 },
    { sets: ['base', 'time-to-fly'] },
  ],
  games: 2,
  order({ view }, random) {
    if (view.orders.length === 0) return { type: 'defend-for-me', on: random.below(2) === 0 };
    const { trait, animal } = pick(view.orders, random);
    return { type: 'order', trait, animal, setting: pick(TRAITS[trait].settings, random) };
  },
  wrongMoves: () => [{ type: 'take', animal: 999 }],
  twin(game, viewer, random) {
    if (game.state.sandbox && viewer !== null) return game;
    const disguise = (value) => disguised(value, viewer, random, deckOf(game.state.sets));
    return { ...game, state: disguise(game.state), log: changedLog(game, disguise) };
  },
};
