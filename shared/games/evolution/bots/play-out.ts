import { range } from '../../../engine/core/lists.ts';
import { seeded, type Random } from '../../../engine/core/random.ts';
import type { Seat, Observation } from '../../../engine/core/rules.ts';
import { absentMove } from '../decide/index.ts';
import { legalMoves } from '../decide/legal-moves.ts';
import { MoveBuilder } from '../decide/move-builder.ts';
import { perform } from '../decide/perform.ts';
import { awaited, playerAt } from '../table/state.ts';
import type { EvolutionMove, EvolutionState, EvolutionTypes, VisibleTable } from '../types.ts';
import { dealerFor } from './deal-unseen.ts';
import { byHeuristic } from './heuristic.ts';

/**
 * What a playout may cost on average, in the units of `costOfChoosing`. Dealt games stay below it.
 * Work is counted and not timed, so the same knowledge gives the same answer on any machine.
 */
const WORK_PER_PLAYOUT = 80_000;

/** One possible future: the hidden cards, and the seed of all later chance. */
interface Deal {
  state: EvolutionState;
  seed: number;
  /** What the first die shows. Deals are spread evenly over its faces, as the bank matters most. */
  die: number;
}

/**
 * Plays out the round after each of `firstMoves`, on the same deals so that luck cancels out. The
 * answer has a row of tables for each deal. A crowded table gets fewer deals than asked, or none.
 */
export function playOuts(
  sight: Observation<EvolutionTypes>,
  firstMoves: (EvolutionMove | null)[],
  deals: number,
  random: Random,
): VisibleTable[][] {
  const work = { left: WORK_PER_PLAYOUT * deals * firstMoves.length };
  const rows: VisibleTable[][] = [];
  for (const deal of dealsFor(sight, deals, random)) {
    const row = firstMoves.map((move) => playOut(deal, move, work));
    if (work.left < 0) break;
    rows.push(row);
  }
  return rows;
}

function* dealsFor({ view, options }: Observation<EvolutionTypes>, count: number, random: Random) {
  const deal = dealerFor(view, options);
  const firstDie = random.below(6);
  for (const index of range(count)) {
    // Deals take each die face in turn, so that a search that is cut short still sees them evenly.
    const die = (firstDie + Math.floor(index * Math.max(1, 6 / count))) % 6;
    yield { state: deal(random), seed: random.below(2 ** 31), die };
  }
}

/**
 * The table after everyone has played out the round by the heuristic, or the budget has run out.
 */
function playOut({ state, seed, die }: Deal, first: EvolutionMove | null, work: { left: number }) {
  const chance = seeded(seed);
  const whim = seeded(seed + 1);
  let draws = 0;
  const play = new MoveBuilder(state, {
    below: (limit) => (draws++ === 0 && limit === 6 ? die : chance.below(limit)),
  });
  const { table } = play;

  function choose(seat: Seat) {
    if (playerAt(table, seat).left || table.dice) return absentMove(play, seat);
    const moves = legalMoves(table, seat);
    work.left -= costOfChoosing(table, seat, moves.length);
    return byHeuristic(table, seat, whim, moves);
  }

  let given = first;
  for (let seat = awaited(table); seat !== null; seat = awaited(table)) {
    if (table.round > state.round || work.left < 0) break;
    perform(play, seat, given ?? choose(seat));
    given = null;
  }
  return table;
}

/** Each move, animal and card is looked at, and each look may search the animals and the links. */
function costOfChoosing(table: VisibleTable, seat: Seat, moves: number): number {
  const { animals, links } = table;
  const looks = moves + 2 * (animals.length + playerAt(table, seat).hand.length);
  return looks * (20 + animals.length + links.length);
}
