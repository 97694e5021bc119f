import type { Random } from '../../../shared/engine/core/random.ts';
import { accepted } from '../../../shared/engine/core/refusal.ts';
import type { SnakesOptions } from '../../../shared/games/snakes/board/squares.ts';
import { decide } from '../../../shared/games/snakes/decide.ts';
import { apply, outcome, setUp } from '../../../shared/games/snakes/state.ts';

/** One player alone, by the rules that real games follow. */
export function turnsToFinish(options: SnakesOptions, random: Random): number {
  let state = apply(setUp(options, 1), { type: 'began', first: 0 });
  let turns = 0;
  while (!outcome(state)) {
    if (!state.again) turns++;
    state = accepted(decide(state, 0, { type: 'throw' }, random)).reduce(apply, state);
  }
  return turns;
}
