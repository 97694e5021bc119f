import { openGame, type Game } from './game.ts';
import { positionAfter, type Step } from './position.ts';
import { seeded, type Random } from './random.ts';
import { illegal, notNow, type Refusal } from './refusal.ts';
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
}

/** Always the same for one game, and slow enough to be worth storing. */
export function review(game: Game): Review | Refusal {
  const { rules } = game;
  const { advisor } = rules;
  if (!advisor) return illegal('no-review', `${rules.title} has no reviews.`);
  if (game.status !== 'finished') {
    return notNow('not-finished', 'Only a finished game has a review.');
  }

  const random = seeded(0);
  const moves: ReviewedMove[] = [];
  let before = openGame(rules, { ...game, log: [] });
  for (const [index, step] of game.log.entries()) {
    const after = {
      ...before,
      ...positionAfter(rules, before, [step]),
      log: [...before.log, step],
    };
    if (step.seat !== undefined) {
      const chances = chancesIn(after, advisor, random).map(toThousandths);
      moves.push({
        step: index,
        seat: step.seat,
        chances,
        ...verdictOn(before, step, step.seat, random),
      });
    }
    before = after;
  }
  return { moves };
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
