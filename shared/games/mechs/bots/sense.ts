import { at } from '../../../engine/core/lists.ts';
import { pick, type Random } from '../../../engine/core/random.ts';
import type { Knowledge } from '../../../engine/core/rules.ts';
import { mechOn, mechsOf, rivalOf } from '../board.ts';
import { fieldOf, sidesOf, type Field } from '../field.ts';
import { reachFrom, type Reach } from '../reach.ts';
import type { Tile } from '../tile.ts';
import type { Mech, MechsTypes, MechsView } from '../types.ts';

/** A seat's view, sorted into what every level asks about. */
export interface Sense {
  field: Field;
  view: MechsView;
  own: Mech[];
  enemies: Mech[];
}

export const senseOf = ({ seat, options, view }: Knowledge<MechsTypes>): Sense => ({
  field: fieldOf(options.map),
  view,
  own: mechsOf(view, seat),
  enemies: mechsOf(view, rivalOf(seat)),
});

const surveys = new WeakMap<Field, Map<Tile, Reach>>();

/** The movement that it takes to get beside a tile, were no mech in the way. */
export function costToStrike(field: Field, from: Tile, target: Tile): number {
  const survey = surveys.get(field) ?? new Map<Tile, Reach>();
  if (survey.size === 0) surveys.set(field, survey);
  let reach = survey.get(target);
  if (!reach) survey.set(target, (reach = reachFrom(field, target, Infinity)));
  // The way back enters the same tiles, but for its two ends.
  const way = reach.get(from);
  return way ? way.cost - (field.costs.get(from) ?? 0) : 0;
}

export const costToNearest = ({ field, enemies }: Sense, from: Tile) =>
  Math.min(...enemies.map(({ tile }) => costToStrike(field, from, tile)));

export const freeSidesOf = ({ field, view }: Sense, tile: Tile) =>
  sidesOf(field, tile).filter((side) => !mechOn(view, side));

/** The item with the highest score, drawn by lot among equals. */
export function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T {
  const scores = items.map(score);
  const highest = Math.max(...scores);
  const equals = items.filter((_, index) => at(scores, index) === highest);
  return pick(equals, random);
}
