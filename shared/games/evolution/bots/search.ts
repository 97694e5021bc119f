import { sum } from '../../../engine/analysis/statistics.ts';
import { at } from '../../../engine/core/lists.ts';
import { shuffled, type Random } from '../../../engine/core/random.ts';
import type { Knowledge, Seat, Observation } from '../../../engine/core/rules.ts';
import { animalAt } from '../table/state.ts';
import type { EvolutionMove, EvolutionTypes, VisibleTable } from '../types.ts';
import { riskIn } from './heuristic-feeding.ts';
import { raterFor } from './heuristic.ts';
import { playOuts } from './play-out.ts';
import { winChances, strengthOf } from './win-chances.ts';

/** The most that is tried. The same knowledge and chance always give the same move. */
export interface Budget {
  moves: number;
  deals: number;
}

export interface Trial {
  move: EvolutionMove;
  chance: number;
  /** The chance to win, plus a little for the lead, so that a decided game is still played well. */
  merit: number;
}

const DEALS_FOR_A_RISK = 9;
const MERIT_PER_POINT = 0.01;
/** A few deals are noisy, so a move must gain this much to replace the heuristic's choice. */
const BENEFIT_OF_THE_DOUBT = 0.005;

const mean = (values: number[]) => sum(values) / values.length;

export function chancesFrom(
  sight: Observation<EvolutionTypes>,
  deals: number,
  random: Random,
): number[] {
  const outlooks = playOuts(sight, [null], deals, random).flat().map(winChances);
  if (outlooks.length === 0) return winChances(sight.view);
  return sight.view.players.map((_, seat) => mean(outlooks.map((chances) => at(chances, seat))));
}

/** Null if the table is too crowded for even one deal to be played out. */
export function tryMoves(
  knowledge: Knowledge<EvolutionTypes>,
  moves: EvolutionMove[],
  deals: number,
  random: Random,
): Trial[] | null {
  const { seat } = knowledge;
  const rows = playOuts(knowledge, moves, deals, random);
  if (rows.length === 0) return null;
  return moves.map((move, index) => {
    const ends = rows.map((row) => at(row, index));
    const chance = mean(ends.map((table) => at(winChances(table), seat)));
    const lead = mean(ends.map((table) => leadOf(table, seat)));
    const merit = chance + MERIT_PER_POINT * lead + (index === 0 ? BENEFIT_OF_THE_DOUBT : 0);
    return { move, chance, merit };
  });
}

function leadOf(table: VisibleTable, seat: Seat): number {
  const standings = table.players.map((_, other) => strengthOf(table, other));
  return at(standings, seat) - Math.max(...standings.toSpliced(seat, 1));
}

const bestOf = (trials: Trial[]) =>
  trials.reduce((best, trial) => (trial.merit > best.merit ? trial : best));

/** The moves that the heuristic rates highest. Only one play of each trait is kept, for variety. */
function shortlist(
  { view, seat, moves }: Knowledge<EvolutionTypes>,
  most: number,
  random: Random,
): EvolutionMove[] {
  const rate = raterFor(view, seat);
  const ranked = shuffled(moves, random)
    .filter(({ type }) => type !== 'pick' && type !== 'return')
    .map((move) => ({ move, rating: rate(move) }))
    .sort((one, other) => other.rating - one.rating)
    .map(({ move }) => move);
  if (view.phase !== 'development') return ranked.slice(0, most);
  const ideas = ranked.map((move) => (move.type === 'trait' ? move.trait : move.type));
  return ranked.filter((_, index) => ideas.indexOf(at(ideas, index)) === index).slice(0, most);
}

/**
 * A feeding phase rolls few dice, so a third of the deals does as well. But an attack that may meet
 * a face-down card needs enough of them for that card to come up.
 */
function dealsIn(table: VisibleTable, moves: EvolutionMove[], { deals }: Budget) {
  if (table.phase === 'development') return deals;
  const isRisky = moves.some(
    (move) => move.type === 'attack' && riskIn(table, animalAt(table, move.target)) > 0,
  );
  return isRisky ? Math.max(deals, DEALS_FOR_A_RISK) : Math.ceil(deals / 3);
}

export function bySearch(knowledge: Knowledge<EvolutionTypes>, budget: Budget, random: Random) {
  const moves = shortlist(knowledge, budget.moves, random);
  if (moves.length === 1 || knowledge.view.dice) return at(moves, 0);
  const trials = tryMoves(knowledge, moves, dealsIn(knowledge.view, moves, budget), random);
  return trials ? bestOf(trials).move : at(moves, 0);
}
