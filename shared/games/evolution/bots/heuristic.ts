import type { Random } from '../../../engine/core/random.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { legalMoves } from '../decide/legal-moves.ts';
import type { EvolutionMove, VisibleTable } from '../types.ts';
import { developmentRater } from './heuristic-development.ts';
import { rateFeeding } from './heuristic-feeding.ts';

/** Rates this seat's moves: the higher the better, and passing is 0. It reads no other hand. */
export function raterFor(table: VisibleTable, seat: Seat): (move: EvolutionMove) => number {
  if (table.phase === 'development') return developmentRater(table, seat);
  return (move) => rateFeeding(table, move);
}

export function byHeuristic(
  table: VisibleTable,
  seat: Seat,
  random: Random,
  moves = legalMoves(table, seat),
): EvolutionMove {
  let best: EvolutionMove = moves[0] ?? { type: 'pass' };
  if (moves.length < 2) return best;
  const rate = raterFor(table, seat);
  let bestRating = -Infinity;
  let equals = 0;
  for (const move of moves) {
    const rating = rate(move);
    if (rating < bestRating) continue;
    equals = rating === bestRating ? equals + 1 : 1;
    if (equals === 1 || random.below(equals) === 0) best = move;
    bestRating = rating;
  }
  return best;
}
