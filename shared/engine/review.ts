import type { Game } from './game.ts';
import type { Step } from './position.ts';
import { seeded, type Random } from './random.ts';
import { illegal, notNow, Refusal } from './refusal.ts';
import { rewound, stepsAfterMove, stepsOfMoves, withSteps } from './replay.ts';
import type { Advisor, Seat, Typed, Verdict } from './rules.ts';
import { sightOf } from './sight.ts';
import { toThousandths } from './statistics.ts';
import { knowledgeOf } from './telling.ts';

export interface ReviewedMove<Move = Typed, Detail = unknown> {
  /** Its index in the game's log, which is also its index in a record's `steps`. */
  step: number;
  seat: Seat;
  /** Each seat's chance to win after the move, as a spectator could have judged it then. */
  chances: number[];
  verdict?: Verdict<Move, Detail>;
}

export interface Review<Move = Typed, Detail = unknown> {
  moves: ReviewedMove<Move, Detail>[];
  complete: boolean;
}

/**
 * Carries on from the moves `begun` until time is out, but by one move at least. The whole is the
 * same however it was cut up, and slow enough to be worth storing.
 */
export function review(
  game: Game,
  begun: ReviewedMove[] = [],
  outOfTime?: () => boolean,
): Review | Refusal {
  const { advisor, title } = game.rules;
  if (!advisor) return illegal('no-review', `${title} has no reviews.`);
  if (game.status === 'cancelled') return illegal('no-review', 'A cancelled game has no review.');
  if (game.status !== 'finished')
    return notNow('not-finished', 'Only a finished game has a review.');

  const moves = [...begun];
  for (const move of reviewedMoves(game, advisor, stepsAfterMove(game.log, begun.length))) {
    moves.push(move);
    if (outOfTime?.()) break;
  }
  return { moves, complete: moves.length === stepsOfMoves(game.log).length };
}

function* reviewedMoves(game: Game, advisor: Advisor, from: number): Generator<ReviewedMove> {
  let before = rewound(game, from);
  for (const step of game.log.slice(from)) {
    const after = withSteps(before, [step]);
    const { seat } = step;
    if (seat !== undefined) {
      const index = before.log.length;
      const random = seeded(index);
      const chances = chancesIn(after, advisor, random).map(toThousandths);
      yield { step: index, seat, chances, ...verdictOn(before, step, seat, random) };
    }
    before = after;
  }
}

function chancesIn(game: Game, advisor: Advisor, random: Random): number[] {
  const winners = game.rules.outcome(game.state)?.winners;
  if (winners)
    return game.seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return advisor.chances(sightOf(game, null), random);
}

function verdictOn(before: Game, { events }: Step, seat: Seat, random: Random) {
  const { rules } = before;
  const verdict = rules.advisor?.judge?.(knowledgeOf(before, seat), rules.moveOf(events), random);
  return verdict ? { verdict: { ...verdict, loss: toThousandths(verdict.loss) } } : {};
}
