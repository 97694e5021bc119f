import { range } from '../../../engine/lists.ts';
import { pick, seeded, shuffled } from '../../../engine/random.ts';
import { legalMoves } from '../legal-moves.ts';
import { perform } from '../perform.ts';
import { Play } from '../play.ts';
import { beginFeeding } from '../rounds.ts';
import { setUp } from '../table.ts';
import type { EvolutionState } from '../types.ts';

interface Crowd {
  /** How many of the two seats share the deck. */
  holders: number;
  animals: number;
  traits: number;
  phase: 'development' | 'feeding';
}

/** A sandbox whose whole deck has been picked: far more to weigh than any dealt game has. */
export function crowdedTable({ holders, animals, traits, phase }: Crowd): EvolutionState {
  const random = seeded(1);
  const play = new Play(setUp({ sets: ['base'], first: 0, sandbox: true }, 2), random);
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
  if (phase === 'feeding') beginFeeding(play, [6]);
  return table;
}
