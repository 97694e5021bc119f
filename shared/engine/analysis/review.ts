import { message } from '../../messages/message.ts';
import type { Game } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { isOver } from '../core/position.ts';
import { seeded, type Random } from '../core/random.ts';
import { illegal, notNow, Refusal } from '../core/refusal.ts';
import type { Advisor, Seat, Typed, Verdict } from '../core/rules.ts';
import { knowledgeOf, observationOf } from '../core/visibility.ts';
import { difference } from '../records/difference.ts';
import { inTurnOrder, rewound, stepsOfMoves, withSteps } from '../records/replay.ts';
import { hintFrom } from './hints.ts';
import { sum, toThousandths } from './statistics.ts';

export interface ReviewedMove<Move = Typed, Detail = unknown> {
  /** Its index in the `steps` of the game's record. */
  step: number;
  seat: Seat;
  /** Each seat's chance to win until the next move, as a spectator could have judged it then. */
  chances: number[];
  verdict?: Verdict<Move, Detail>;
}

export interface Review<Move = Typed, Detail = unknown> {
  moves: ReviewedMove<Move, Detail>[];
  complete: boolean;
}

/** Raised whenever a game would get another review than before, so that stored ones are redone. */
export const REVIEW_VERSION = 2;

const WORST_MOVES = 3;

/**
 * Continues a review from the moves in `begun` until time runs out, and always adds one move at
 * least. The result is the same however the work was split.
 */
export function review(
  game: Game,
  begun: ReviewedMove[] = [],
  outOfTime?: () => boolean,
): Review | Refusal {
  const remaining = reviewedMoves(game, begun.length);
  if (remaining instanceof Refusal) return remaining;
  const moves = [...begun];
  for (const move of remaining) {
    moves.push(move);
    if (outOfTime?.()) break;
  }
  return reviewOf(game, moves);
}

export const reviewOf = (game: Game, moves: ReviewedMove[]): Review => ({
  moves,
  complete: moves.length === stepsOfMoves(game.log).length,
});

/** The moves after the first `skipped`, each worked out only when it is asked for. */
export function reviewedMoves(game: Game, skipped: number): Iterable<ReviewedMove> | Refusal {
  const { advisor, title } = game.rules;
  if (!advisor) return illegal('no-review', message('problems.technical.noReviews', { title }));
  if (game.status === 'cancelled') return illegal('no-review', message('records.review.cancelled'));
  if (game.status !== 'finished')
    return notNow('not-finished', message('records.review.notFinished'));
  const log = inTurnOrder(game);
  return judged({ ...game, log }, advisor, stepsOfMoves(log).slice(skipped));
}

/** The numbers, counted from 1, of a seat's few costliest mistakes, in the order of play. */
export const worstMoves = (moves: ReviewedMove[], seat: Seat) =>
  moves
    .map((move, index) => ({ number: index + 1, seat: move.seat, loss: move.verdict?.loss ?? 0 }))
    .filter((move) => move.seat === seat && move.loss > 0)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, WORST_MOVES)
    .map(({ number }) => number)
    .sort((one, other) => one - other);

function* judged(game: Game, advisor: Advisor, steps: number[]): Generator<ReviewedMove> {
  let before = rewound(game, steps[0] ?? 0);
  for (const [index, step] of steps.entries()) {
    // The position includes a resignation or a timeout that followed the move.
    const after = withSteps(before, game.log.slice(step, steps[index + 1]));
    const { seat = 0, events } = at(game.log, step);
    const random = seeded(step);
    const chances = chancesIn(after, advisor, random).map(toThousandths);
    const verdict = verdictOn(before, seat, game.rules.moveOf(events), advisor, random);
    yield { step, seat, chances, ...(verdict && { verdict }) };
    before = after;
  }
}

function chancesIn(game: Game, advisor: Advisor, random: Random): number[] {
  const weights = isOver(game)
    ? game.seats.map((_, seat) => Number(game.winners.includes(seat)))
    : advisor
        .chances(observationOf(game, null), random)
        .map((chance, seat) => (game.left.includes(seat) ? 0 : chance));
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

function verdictOn(before: Game, seat: Seat, move: Typed, advisor: Advisor, random: Random) {
  const knowledge = knowledgeOf(before, seat);
  const verdict = advisor.judge?.(knowledge, move, random);
  if (!verdict) return null;
  // A hint is worked out with more care than a verdict, so the hinted move is never a mistake.
  const mayBeHinted = verdict.loss > 0 && at(before.seats, seat).holder.type !== 'bot';
  if (mayBeHinted && !difference(hintFrom(advisor, knowledge).move, move)) return null;
  return { ...verdict, loss: toThousandths(verdict.loss) };
}
