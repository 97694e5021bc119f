import { at } from '../../../engine/core/lists.ts';
import { pick, type Random } from '../../../engine/core/random.ts';
import type { Knowledge } from '../../../engine/core/rules.ts';
import { damageOn, mechOn, mechsOf, rivalOf } from '../board.ts';
import { ACTION_POINTS, MOVEMENT } from '../constants.ts';
import { fieldOf, sidesOf, type Field } from '../map/field.ts';
import { reachFrom, type Reach } from '../map/reach.ts';
import type { Tile } from '../map/tile.ts';
import type { Mech, MechsTypes, MechsView } from '../types.ts';

/** A seat's view, sorted into what every level asks about. */
export interface Situation {
  field: Field;
  view: MechsView;
  own: Mech[];
  enemies: Mech[];
}

export const situationOf = ({ seat, options, view }: Knowledge<MechsTypes>): Situation => ({
  field: fieldOf(options.map),
  view,
  own: mechsOf(view, seat),
  enemies: mechsOf(view, rivalOf(seat)),
});

const reachCache = new WeakMap<Field, Map<Tile, Reach>>();

/** The movement that it takes to get beside a tile, were no mech in the way. */
export function costToStrike(field: Field, from: Tile, target: Tile): number {
  const reaches = reachCache.get(field) ?? new Map<Tile, Reach>();
  if (reaches.size === 0) reachCache.set(field, reaches);
  let reach = reaches.get(target);
  if (!reach) reaches.set(target, (reach = reachFrom(field, target, Infinity)));
  // The way back enters the same tiles, except at its two ends.
  const way = reach.get(from);
  return way ? way.cost - (field.costs.get(from) ?? 0) : 0;
}

export const costToNearest = ({ field, enemies }: Situation, from: Tile) =>
  Math.min(...enemies.map(({ tile }) => costToStrike(field, from, tile)));

export const freeSidesOf = ({ field, view }: Situation, tile: Tile) =>
  sidesOf(field, tile).filter((side) => !mechOn(view, side));

/** The item with the highest score, drawn by lot among equals. */
export function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T {
  const scores = items.map(score);
  const highest = Math.max(...scores);
  const equals = items.filter((_, index) => at(scores, index) === highest);
  return pick(equals, random);
}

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
