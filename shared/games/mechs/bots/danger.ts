import { damageOn } from '../board.ts';
import { ACTION_POINTS, MOVEMENT } from '../constants.ts';
import type { Tile } from '../map/tile.ts';
import { costToStrike, type Situation } from './situation.ts';

/** On average, a reaction of either kind cuts a first strike's damage to a third. */
export const FIRST_STRIKE = 1 / 3;
const LATER_STRIKE = 0.7;

/** How many strikes the enemy could aim at this tile in their next turn. */
export function strikesAt({ field, enemies }: Situation, tile: Tile): number {
  let strikes = 0;
  for (const enemy of enemies) {
    const cost = costToStrike(field, enemy.tile, tile);
    if (cost <= MOVEMENT) strikes += cost === 0 ? ACTION_POINTS : 1;
  }
  return strikes;
}

/** The damage to be expected there, by a mech with a reaction. */
export function dangerAt(situation: Situation, tile: Tile): number {
  const strikes = strikesAt(situation, tile);
  if (strikes === 0) return 0;
  return damageOn(situation.view, tile) * (FIRST_STRIKE + (strikes - 1) * LATER_STRIKE);
}
