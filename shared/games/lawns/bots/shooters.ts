import { pick, type Random } from '../../../engine/core/random.ts';
import type { Cell } from '../cell.ts';
import { cellsMarked, finishingShots, MARK } from '../marks.ts';
import { bestCell, prospectsOf } from '../odds/cells.ts';
import { waryShares } from '../odds/rim-habit.ts';
import { countPlaces } from '../odds/survey.ts';
import type { Target } from '../odds/target.ts';

export type Shooter = (target: Target, random: Random) => Cell;

const DRAWS_PER_SHOT = 120;
const SUSPICION = 0.1;
/** Counting overrates the crowded middle of the yard, which a larger markdown makes up for. */
const COUNTING_MARKDOWN = 0.27;

const easy: Shooter = ({ marks }, random) => pick(cellsMarked(marks, MARK.unknown), random);

const medium: Shooter = (target, random) => {
  const obvious = finishingShots(target.marks);
  return obvious.length > 0 ? pick(obvious, random) : easy(target, random);
};

const hard: Shooter = (target, random) =>
  bestCell(prospectsOf(target.marks, countPlaces(target), COUNTING_MARKDOWN), random);

/** `suspicion` is how likely it thinks it, before the first shot, that long lawns hug the rim. */
export const waryShooter =
  (suspicion: number, markdown?: number): Shooter =>
  (target, random) => {
    const shares = waryShares(target, suspicion, DRAWS_PER_SHOT, random);
    return bestCell(prospectsOf(target.marks, shares, markdown), random);
  };

export const shooters = { easy, medium, hard, expert: waryShooter(SUSPICION) };
