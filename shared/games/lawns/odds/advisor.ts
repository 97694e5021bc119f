import { sum, toThousandths } from '../../../engine/analysis/statistics.ts';
import { at, range } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Advisor, Verdict } from '../../../engine/core/rules.ts';
import { moveAt, targetFor, type Target } from '../target.ts';
import type { LawnsMove, LawnsTypes } from '../types.ts';
import { variantOf, type Variant } from '../variant.ts';
import { allCells, cellAt, cellNamed, type Cell } from '../yard/cell.ts';
import { bestCell, bestCells, prospectsOf } from './best-cell.ts';
import { sharesOf, type Shares } from './estimate-odds.ts';
import { hintDetail, verdictDetail, type HintDetail, type VerdictDetail } from './schemas.ts';
import { chancesToWin } from './win-chances.ts';

/** A review looks at a hundred positions, so it spends less on each. */
const EFFORT = { hint: { draws: 10_000, playouts: 1000 }, review: { draws: 3000, playouts: 600 } };

/** Lawns times cells under the default rules. A draw takes longer the more there are of either. */
const USUAL_WORK = 1000;

function effortFor({ lawns, width, height }: Variant, use: keyof typeof EFFORT) {
  const share = Math.min(1, USUAL_WORK / (lawns.length * width * height));
  const { draws, playouts } = EFFORT[use];
  return { draws: Math.ceil(draws * share), playouts: Math.ceil(playouts * share) };
}

/**
 * A shot is a mistake if its worth is this far below the best. On an empty yard, the worst is 0.21
 * below.
 */
const MISTAKE = 0.25;

export const advisor: Advisor<LawnsTypes, HintDetail, VerdictDetail> = {
  schemas: { hint: hintDetail, verdict: verdictDetail },

  allowedBy: ({ hints }) => hints === true,

  hint(knowledge, random) {
    const target = targetFor(knowledge);
    const { width, height } = target.variant;
    const { draws, playouts } = effortFor(target.variant, 'hint');
    const shares = sharesOf(target, draws, random);
    const { odds } = prospectsOf(target, shares);
    const canFire = knowledge.view.phase !== 'placing' && target.uneaten.length > 0;
    return {
      move: canFire ? moveAt(target, bestCells(target, shares, random)) : null,
      chances: chancesToWin(knowledge, playouts),
      detail: {
        odds: range(height).map((row) =>
          range(width).map((column) => toThousandths(at(odds, cellAt({ column, row })))),
        ),
      },
    };
  },

  chances: (sight) => chancesToWin(sight, effortFor(variantOf(sight.options), 'review').playouts),

  judge(knowledge, move, random) {
    if (move.type !== 'fire' && move.type !== 'salvo') return null;
    const target = targetFor(knowledge);
    const shares = sharesOf(target, effortFor(target.variant, 'review').draws, random);
    return move.type === 'fire'
      ? judgeShot(target, shares, cellNamed(move.cell), random)
      : judgeSalvo(target, shares, move.cells.map(cellNamed), random);
  },
};

type Judged = Verdict<LawnsMove, VerdictDetail>;

function judgeShot(target: Target, shares: Shares, played: Cell, random: Random): Judged {
  const prospects = prospectsOf(target, shares);
  const { odds, worth } = prospects;
  // A shot is never called better than one that was likelier to bite.
  const rivals = allCells(target.variant).filter((cell) => at(odds, cell) >= at(odds, played));
  const rival = bestCell(prospects, rivals, random) ?? played;
  const isWasted = at(odds, played) === 0;
  const loss = isWasted ? at(odds, rival) : at(worth, rival) - at(worth, played);
  const best = isWasted || loss > MISTAKE ? rival : played;
  return {
    best: moveAt(target, [best]),
    loss: best === played ? 0 : Math.min(1, loss),
    detail: { odds: toThousandths(at(odds, played)), bestOdds: toThousandths(at(odds, best)) },
  };
}

/** By the mean odds of its cells. */
function judgeSalvo(target: Target, shares: Shares, played: Cell[], random: Random): Judged {
  const { odds } = prospectsOf(target, shares);
  const meanOdds = (cells: Cell[]) =>
    toThousandths(Math.min(1, sum(cells.map((cell) => at(odds, cell))) / cells.length));
  const wasted = (cells: Cell[]) => cells.filter((cell) => at(odds, cell) === 0).length;
  const rival = bestCells(target, shares, random);
  const loss = meanOdds(rival) - meanOdds(played);
  const isMistake = loss > (wasted(played) > wasted(rival) ? 0 : MISTAKE);
  const best = isMistake ? rival : played;
  return {
    best: moveAt(target, best),
    loss: isMistake ? loss : 0,
    detail: { odds: meanOdds(played), bestOdds: meanOdds(best) },
  };
}
