import { pick, type Random } from '../../../engine/core/random.ts';
import { bestCell, prospectsOf } from '../odds/best-cell.ts';
import { countPlaces } from '../odds/estimate-odds.ts';
import { waryShares } from '../odds/rim-bias.ts';
import type { Target } from '../odds/target.ts';
import type { Cell } from '../yard/cell.ts';
import { cellsMarked, finishingShots, MARK } from '../yard/marks.ts';

export type Shooter = (target: Target, random: Random) => Cell;

const DRAWS_PER_SHOT = 120;
const SUSPICION = 0.1;
/** Counting overrates the crowded middle of the yard, which a larger penalty makes up for. */
const COUNTING_PENALTY = 0.27;

const easy: Shooter = ({ marks }, random) => pick(cellsMarked(marks, MARK.unknown), random);

const medium: Shooter = (target, random) => {
  const obvious = finishingShots(target.marks);
  return obvious.length > 0 ? pick(obvious, random) : easy(target, random);
};

const hard: Shooter = (target, random) =>
  bestCell(prospectsOf(target.marks, countPlaces(target), COUNTING_PENALTY), random);

/** `suspicion` is how likely it thinks it, before the first shot, that long lawns hug the rim. */
export const waryShooter =
  (suspicion: number, penalty?: number): Shooter =>
  (target, random) => {
    const shares = waryShares(target, suspicion, DRAWS_PER_SHOT, random);
    return bestCell(prospectsOf(target.marks, shares, penalty), random);
  };

export const shooters = { easy, medium, hard, expert: waryShooter(SUSPICION) };
