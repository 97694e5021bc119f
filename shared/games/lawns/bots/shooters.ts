import { pick, type Random } from '../../../engine/core/random.ts';
import { bestCells } from '../odds/best-cell.ts';
import { countPlaces } from '../odds/estimate-odds.ts';
import { waryShares } from '../odds/rim-bias.ts';
import { filledUp, type Target } from '../target.ts';
import type { Cell } from '../yard/cell.ts';
import { cellsMarked, finishingShots, MARK } from '../yard/marks.ts';

/** Gives the cells of one move: a shot, or a salvo. */
export type Shooter = (target: Target, random: Random) => Cell[];

const DRAWS_PER_SHOT = 120;
const SUSPICION = 0.1;
/** Counting overrates the crowded middle of the yard, which a larger penalty makes up for. */
const COUNTING_PENALTY = 0.27;

/** Draws lots among the `preferred` cells, and then among all that may hold a lawn. */
function byLot(target: Target, preferred: Cell[], random: Random): Cell[] {
  const chosen: Cell[] = [];
  for (let pool of [preferred, cellsMarked(target.marks, MARK.unknown)]) {
    while (chosen.length < target.shots) {
      pool = pool.filter((cell) => !chosen.includes(cell));
      if (pool.length === 0) break;
      chosen.push(pick(pool, random));
    }
  }
  return filledUp(target, chosen);
}

const easy: Shooter = (target, random) => byLot(target, [], random);

const medium: Shooter = (target, random) =>
  byLot(target, finishingShots(target.marks, target.variant), random);

const hard: Shooter = (target, random) =>
  bestCells(target, countPlaces(target), random, COUNTING_PENALTY);

/** `suspicion` is how likely it thinks it, before the first shot, that long lawns hug the rim. */
export const waryShooter =
  (suspicion: number, penalty?: number): Shooter =>
  (target, random) =>
    bestCells(target, waryShares(target, suspicion, DRAWS_PER_SHOT, random), random, penalty);

export const shooters = { easy, medium, hard, expert: waryShooter(SUSPICION) };
