import { range } from '../../../shared/engine/core/lists.ts';
import { pick, seeded, shuffled } from '../../../shared/engine/core/random.ts';
import type { Knowledge } from '../../../shared/engine/core/rules.ts';
import { legalMoves } from '../../../shared/games/evolution/decide/legal-moves.ts';
import { MoveBuilder } from '../../../shared/games/evolution/decide/move-builder.ts';
import { perform } from '../../../shared/games/evolution/decide/perform.ts';
import { evolution } from '../../../shared/games/evolution/index.ts';
import type { SetName } from '../../../shared/games/evolution/sets/all-cards.ts';
import { setUp } from '../../../shared/games/evolution/table/state.ts';
import type { EvolutionTypes } from '../../../shared/games/evolution/types.ts';

interface Crowd {
  /** How many of the two seats share the deck. */
  holders: number;
  animals: number;
  traits?: number;
  sets?: SetName[];
}

/** The first seat in a sandbox whose whole deck is picked: far more to weigh than any dealt game. */
export function crowdedKnowledge({
  holders,
  animals,
  traits = 0,
  sets,
}: Crowd): Knowledge<EvolutionTypes> {
  const random = seeded(1);
  const options = evolution.schemas.options.parse({ sets, first: 0, sandbox: true });
  const play = new MoveBuilder(setUp(options, 2), random);
  const { table } = play;
  play.emit({ type: 'round-began', round: 1, first: 0, final: false });
  shuffled(table.deck, random).forEach((card, index) => {
    play.emit({ type: 'picked', seat: index % holders, card });
  });
  for (const index of range(animals + traits)) {
    const seat = index % holders;
    play.emit({ type: 'turn-began', seat });
    const wanted = index < animals ? 'animal' : 'trait';
    const moves = legalMoves(table, seat).filter(({ type }) => type === wanted);
    if (moves.length > 0) perform(play, seat, pick(moves, random));
  }
  play.emit({ type: 'turn-began', seat: 0 });
  const view = evolution.view(table, 0, null);
  return { seat: 0, options, view, events: [], moves: legalMoves(table, 0) };
}
