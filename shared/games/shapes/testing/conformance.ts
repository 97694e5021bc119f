import { range } from '../../../engine/core/lists.ts';
import { pick, shuffled, type Random } from '../../../engine/core/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { withEvents } from '../../testing/twins.ts';
import { SLOTS } from '../figures.ts';
import { arrivals } from '../state.ts';
import type { ShapesTypes } from '../types.ts';
import { custom } from './game.ts';

const PICKS_PER_GUESS = 12;

/** The slots that each seat last picked among. Every game has its own `random`. */
const memories = new WeakMap<Random, number[][]>();

const slotsOf = ({ seat, view }) => view.runs[seat].field.figures.map(({ slot }) => slot);

export const conformance: Conformance<ShapesTypes> = {
  options: [{}, { difficulty: 'hard' }, { difficulty: custom({ hints: 9, name: 'Short' }) }],
  games: 2,
  // Guessing alone would hardly ever clear a level.
  pick(knowledge, random) {
    const { seat, moves } = knowledge;
    const memory = memories.get(random) ?? [];
    const newest = moves.find(({ slot }) => slot !== undefined && !memory[seat]?.includes(slot));
    const move = newest && random.below(PICKS_PER_GUESS) > 0 ? newest : pick(moves, random);
    if (move.type === 'pick') memory[seat] = slotsOf(knowledge);
    memories.set(random, memory);
    return move;
  },
  wrongMoves: (knowledge) =>
    range(SLOTS)
      .filter((slot) => !slotsOf(knowledge).includes(slot))
      .slice(0, 2)
      .map((slot) => ({ type: 'pick', slot })),
  twin(game, viewer, random) {
    const { runs } = game.state;
    const own = runs[viewer];
    const shown = own ? arrivals(game.state, own) : [];
    return withEvents(game, (event) => {
      if (event.type === 'dealt') {
        const seen = event.figures.filter((figure) => shown.includes(figure));
        const unseen = event.figures.slice(seen.length);
        return { ...event, figures: [...shuffled(seen, random), ...shuffled(unseen, random)] };
      }
      if (event.type !== 'picked' || event.seat === viewer) return event;
      return own?.ended && runs[event.seat].ended ? event : { ...event, score: event.score + 1 };
    });
  },
};
