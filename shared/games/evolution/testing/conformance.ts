import type { Conformance } from '../../testing/conformance.ts';
import { changedLog } from '../../testing/twins.ts';
import type { EvolutionTypes } from '../types.ts';
import { disguised } from './disguise.ts';

export const conformance: Conformance<EvolutionTypes> = {
  options: [
    {},
    { first: 3 },
    { sandbox: true, first: 3 },
    { sandbox: true, manual: true, first: 3 },
  ],
  games: 2,
  order: (_knowledge, random) => ({ type: 'defend-for-me', on: random.below(2) === 0 }),
  wrongMoves: () => [{ type: 'take', animal: 999 }],
  twin(game, viewer, random) {
    if (game.state.sandbox && viewer !== null) return game;
    const disguise = (value) => disguised(value, viewer, random);
    return { ...game, state: disguise(game.state), log: changedLog(game, disguise) };
  },
};
