import { at, range } from '../../../engine/lists.ts';
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import type { Knowledge, Seat, Sight } from '../../../engine/rules.ts';
import { sum } from '../../../engine/statistics.ts';
import { absentMove } from '../decide.ts';
import { perform } from '../perform.ts';
import { Play } from '../play.ts';
import { awaited, playerAt } from '../table.ts';
import type { EvolutionMove, EvolutionState, EvolutionTypes, Table } from '../types.ts';
import { dealerFor } from './imagine.ts';
import { outlook, standingOf } from './outlook.ts';
import { byRulesOfThumb, raterFor } from './thumb.ts';

/** How much is tried. The work is fixed, so the same knowledge and chance give the same move. */
export interface Budget {
  moves: number;
  deals: number;
}

export interface Trial {
  move: EvolutionMove;
  chance: number;
  /** The chance, and a little for the lead, so that a game won or lost is still played well. */
  merit: number;
}

const MERIT_PER_POINT = 0.01;
/** Few deals are noisy, so a move must gain this much to displace the rule of thumb's. */
const BENEFIT_OF_THE_DOUBT = 0.005;

/** One way that things may be, and go: the hidden cards, and the seed of all later chance. */
interface Deal {
  state: EvolutionState;
  seed: number;
  /** What the first die shows. Deals are spread evenly over its faces, as the bank matters most. */
  die: number;
}

function dealsFor({ view, options }: Sight<EvolutionTypes>, count: number, random: Random): Deal[] {
  const deal = dealerFor(view, options);
  const firstDie = random.below(6);
  return range(count).map((index) => {
    const die = (firstDie + Math.floor((6 * index) / count)) % 6;
    return { state: deal(random), seed: random.below(2 ** 31), die };
  });
}

/** The table once everyone has played out the round by rules of thumb, after `first` if given. */
function playOut({ state, seed, die }: Deal, first?: EvolutionMove): Table {
  const chance = seeded(seed);
  const whim = seeded(seed + 1);
  let draws = 0;
  const play = new Play(state, {
    below: (limit) => (draws++ === 0 && limit === 6 ? die : chance.below(limit)),
  });
  const { table } = play;
  let given = first;
  for (let seat = awaited(table); seat !== null; seat = awaited(table)) {
    if (table.round > state.round) break;
    const isAbsent = playerAt(table, seat).left || table.dice !== null;
    const move = given ?? (isAbsent ? absentMove(play, seat) : byRulesOfThumb(table, seat, whim));
    perform(play, seat, move);
    given = undefined;
  }
  return table;
}

const mean = (values: number[]) => sum(values) / values.length;

export function chancesFrom(sight: Sight<EvolutionTypes>, deals: number, random: Random): number[] {
  const outlooks = dealsFor(sight, deals, random).map((deal) => outlook(playOut(deal)));
  return sight.view.players.map((_, seat) => mean(outlooks.map((chances) => at(chances, seat))));
}

/** Tries each move on the same deals, so that luck cancels out. */
export function tryMoves(
  knowledge: Knowledge<EvolutionTypes>,
  moves: EvolutionMove[],
  count: number,
  random: Random,
): Trial[] {
  const { seat } = knowledge;
  const deals = dealsFor(knowledge, count, random);
  return moves.map((move, index) => {
    const ends = deals.map((deal) => playOut(deal, move));
    const chance = mean(ends.map((table) => at(outlook(table), seat)));
    const lead = mean(ends.map((table) => leadOf(table, seat)));
    const merit = chance + MERIT_PER_POINT * lead + (index === 0 ? BENEFIT_OF_THE_DOUBT : 0);
    return { move, chance, merit };
  });
}

function leadOf(table: Table, seat: Seat): number {
  const standings = table.players.map((_, other) => standingOf(table, other));
  return at(standings, seat) - Math.max(...standings.toSpliced(seat, 1));
}

const bestOf = (trials: Trial[]) =>
  trials.reduce((best, trial) => (trial.merit > best.merit ? trial : best));

/** The moves that rules of thumb like best. Of cards, one play for each trait, for variety. */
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

/** A feeding phase hides nothing and rolls few dice, so a third of the deals does as well. */
const dealsIn = ({ phase }: Table, { deals }: Budget) =>
  phase === 'development' ? deals : Math.ceil(deals / 3);

export function bySearch(knowledge: Knowledge<EvolutionTypes>, budget: Budget, random: Random) {
  const moves = shortlist(knowledge, budget.moves, random);
  if (moves.length === 1 || knowledge.view.dice) return at(moves, 0);
  return bestOf(tryMoves(knowledge, moves, dealsIn(knowledge.view, budget), random)).move;
}
