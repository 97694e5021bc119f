import { pick } from '../../../engine/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { changedLog } from '../../testing/twins.ts';
import { ALL_CARDS } from '../cards.ts';
import type { EvolutionTypes } from '../types.ts';

const CARD_FIELDS = ['card', 'cards', 'hand', 'deck'];

/** A state or an event, with every card changed that the viewer has not held. */
function disguised(value, viewer, random, holder?, field?) {
  if (typeof value === 'string' && CARD_FIELDS.includes(field)) {
    return holder === viewer ? value : pick(ALL_CARDS, random);
  }
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      disguised(item, viewer, random, field === 'players' ? index : holder, field),
    );
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [
      name,
      disguised(part, viewer, random, value.by ?? value.seat ?? holder, name),
    ]),
  );
}

export const conformance: Conformance<EvolutionTypes> = {
  options: [{}, { first: 3 }, { sandbox: true, first: 3 }],
  games: 2,
  order: (_knowledge, random) => ({ type: 'defend-for-me', on: random.below(2) === 0 }),
  wrongMoves: () => [{ type: 'take', animal: 999 }],
  twin(game, viewer, random) {
    if (game.state.sandbox && viewer !== null) return game;
    const disguise = (value) => disguised(value, viewer, random);
    return { ...game, state: disguise(game.state), log: changedLog(game, disguise) };
  },
};
