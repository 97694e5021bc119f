import { toThousandths } from '../../../engine/analysis/statistics.ts';
import { at, range } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Advisor, Knowledge } from '../../../engine/core/rules.ts';
import { opponentOf } from '../state.ts';
import type { LawnsTypes } from '../types.ts';
import { ALL_CELLS, cellName, cellNamed, SIZE } from '../yard/cell.ts';
import { bestCell, prospectsOf, type Prospects } from './best-cell.ts';
import { sharesOf } from './estimate-odds.ts';
import { hintDetail, verdictDetail, type HintDetail, type VerdictDetail } from './schemas.ts';
import { targetOf } from './target.ts';
import { chancesToWin } from './win-chances.ts';

/** A review looks at a hundred positions, so it spends less on each. */
const EFFORT = { hint: { draws: 10_000, playouts: 1000 }, review: { draws: 3000, playouts: 600 } };

/**
 * A shot is a mistake if its worth is this far below the best. On an empty yard, the worst is 0.21
 * below.
 */
const MISTAKE = 0.25;

function prospects(
  { seat, view }: Knowledge<LawnsTypes>,
  draws: number,
  random: Random,
): Prospects {
  const target = targetOf(at(view.yards, opponentOf(seat)));
  return prospectsOf(target.marks, sharesOf(target, draws, random));
}

export const advisor: Advisor<LawnsTypes, HintDetail, VerdictDetail> = {
  schemas: { hint: hintDetail, verdict: verdictDetail },

  allowedBy: ({ hints }) => hints === true,

  hint(knowledge, random) {
    const cells = prospects(knowledge, EFFORT.hint.draws, random);
    const odds = Array.from(cells.odds, toThousandths);
    return {
      move:
        knowledge.view.phase === 'placing'
          ? null
          : { type: 'fire', cell: cellName(bestCell(cells, random)) },
      chances: chancesToWin(knowledge, EFFORT.hint.playouts),
      detail: { odds: range(SIZE).map((row) => odds.slice(row * SIZE, (row + 1) * SIZE)) },
    };
  },

  chances: (sight) => chancesToWin(sight, EFFORT.review.playouts),

  judge(knowledge, move, random) {
    if (move.type !== 'fire') return null;
    const cells = prospects(knowledge, EFFORT.review.draws, random);
    const { odds, worth } = cells;
    const played = cellNamed(move.cell);
    // A shot is never called better than one that was likelier to bite.
    const rivals = ALL_CELLS.filter(
      (cell) => at(odds, cell) > 0 && at(odds, cell) >= at(odds, played),
    );
    const rival = rivals.length > 0 ? bestCell(cells, random, rivals) : played;
    const isWasted = at(odds, played) === 0;
    const loss = isWasted ? at(odds, rival) : at(worth, rival) - at(worth, played);
    const best = isWasted || loss > MISTAKE ? rival : played;
    return {
      best: { type: 'fire', cell: cellName(best) },
      loss: best === played ? 0 : Math.min(1, loss),
      detail: { odds: toThousandths(at(odds, played)), bestOdds: toThousandths(at(odds, best)) },
    };
  },
};
