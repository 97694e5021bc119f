import { fraction, type Random } from '../../../engine/core/random.ts';
import type { Seat } from '../../../engine/core/rules.ts';
import { STYLES, type Style } from '../constants.ts';
import { stylesOf } from '../strike.ts';
import type { MechsEvent } from '../types.ts';
import { best } from './situation.ts';

/** How many of the latest events are searched for habits. People change theirs. */
const MEMORY = 120;

/** For each enemy that this turn's strikes have found out, a style that is sure to land. */
export function openingsIn(events: MechsEvent[]): Map<number, Style> {
  const thisTurn = events.slice(events.findLastIndex(({ type }) => type === 'turn'));
  // Either the reaction has fired and is gone, or it does not name that style.
  return new Map(thisTurn.flatMap((e) => (e.type === 'struck' ? [[e.target, e.style]] : [])));
}

const strikesIn = (events: MechsEvent[]) =>
  events.slice(-MEMORY).filter((event) => event.type === 'struck');

/** The styles that the enemy's reactions have named. */
export const guardedBy = (enemy: Seat, events: MechsEvent[]) =>
  strikesIn(events).flatMap(({ seat, reaction }) =>
    seat !== enemy && reaction ? stylesOf(reaction) : [],
  );

export const struckBy = (enemy: Seat, events: MechsEvent[]) =>
  strikesIn(events).flatMap(({ seat, style }) => (seat === enemy ? [style] : []));

/**
 * The commonest of these styles (1) or the rarest (-1), with noise added so as to be unpredictable.
 */
export function likeliest(seen: Style[], sign: 1 | -1, random: Random): Style {
  const blur = 2 + 2 * Math.sqrt(seen.length);
  const count = (style: Style) => seen.filter((other) => other === style).length;
  return best(STYLES, (style) => sign * count(style) + blur * fraction(random), random);
}
