import { sum } from '../../../engine/analysis/statistics.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import { damageOn, enemiesBeside, isInSmoke, reachOf, rivalOf } from '../board.ts';
import { MOST_QUIET_TURNS, MOVEMENT, stylesBut, type Style } from '../constants.ts';
import { sidesOf } from '../map/field.ts';
import { isAround, straightLine, type Tile } from '../map/tile.ts';
import type { Mech, MechsEvent, MechsMove, MechsTypes } from '../types.ts';
import {
  best,
  costToStrike,
  dangerAt,
  FIRST_STRIKE,
  freeSidesOf,
  situationOf,
  strikesAt,
  type Situation,
} from './situation.ts';
import { guardedBy, likeliest, openingsIn, struckBy } from './enemy-habits.ts';

/** A first strike is worth more than its damage, since those that follow it are sure to land. */
const PROBE = FIRST_STRIKE + 0.3;
const CAUTION = 0.3;
/** What a smoke that is kept for later is worth, in hit points. */
const SMOKE_KEPT = 2;

interface Outlook extends Situation {
  events: MechsEvent[];
  openings: Map<number, Style>;
  /** The enemy that all mechs go for. */
  prey: Mech;
  /** How much damage taken counts against damage dealt. It fades in a standoff. */
  caution: number;
}

/** A mech's next action, with what the rest of its turn then gains over doing nothing. */
interface Option {
  gain: number;
  move: MechsMove;
}

function strikeWorth({ view, openings, prey }: Outlook, target: Mech): number {
  const damage = damageOn(view, target.tile);
  const focus = target.hitPoints <= damage ? 2 : target === prey ? 1.3 : 1;
  return damage * focus * (openings.has(target.id) ? 1 : PROBE);
}

function placeWorth(outlook: Outlook, tile: Tile): number {
  const way = costToStrike(outlook.field, tile, outlook.prey.tile);
  // Of equally long ways the diagonal is best, since it drives a runner into a corner.
  const remoteness = 0.2 * straightLine(tile, outlook.prey.tile) + Math.max(0, way - MOVEMENT);
  return -outlook.caution * dangerAt(outlook, tile) - remoteness;
}

function optionsOf(outlook: Outlook, mech: Mech, blind: Style): Option[] {
  const { field, view, enemies, openings } = outlook;
  const here = placeWorth(outlook, mech.tile);
  const hasTwo = mech.actionPoints > 1;
  const goals = mech.hasMoved ? [] : [...reachOf(field, view, mech).keys()];
  const shifts = goals.map((to) => ({ to, gain: placeWorth(outlook, to) - here }));
  const retreat = Math.max(0, ...shifts.map(({ gain }) => gain));

  const strikes = enemiesBeside(view, mech).map((target): Option => {
    const worth = strikeWorth(outlook, target);
    const style = openings.get(target.id) ?? blind;
    const gain = worth + (hasTwo ? Math.max(worth, retreat) : 0);
    return { gain, move: { type: 'strike', mech: mech.id, target: target.id, style } };
  });
  const worthFrom = (tile: Tile) =>
    Math.max(
      ...enemies.map((enemy) =>
        sidesOf(field, tile).includes(enemy.tile) ? strikeWorth(outlook, enemy) : 0,
      ),
    );
  const moves = shifts.map(({ to, gain }): Option => {
    return { gain: gain + (hasTwo ? worthFrom(to) : 0), move: { type: 'move', mech: mech.id, to } };
  });
  return [...strikes, ...moves].filter(({ gain }) => gain > 0);
}

/** Smoke weakens strikes, so it is thrown after them, with an action point that is left over. */
function smokeScreen(outlook: Outlook, random: Random): MechsMove | null {
  const { field, view, own } = outlook;
  const thrower = own.find(({ actionPoints, smokes }) => actionPoints && smokes);
  if (!thrower) return null;
  const saving = (at: Tile) => {
    const covered = own.filter(({ tile }) => isAround(at, tile) && !isInSmoke(view, tile));
    return sum(covered.map(({ tile }) => dangerAt(outlook, tile) / 2));
  };
  const centres = [thrower.tile, ...sidesOf(field, thrower.tile)];
  const at = best(centres, saving, random);
  return saving(at) > SMOKE_KEPT ? { type: 'smoke', mech: thrower.id, at } : null;
}

function reactionFor(outlook: Outlook, { id, seat, tile }: Mech, random: Random): MechsMove {
  const seen = struckBy(rivalOf(seat), outlook.events);
  const sides = freeSidesOf(outlook, tile);
  // Against a single strike the two are equal, and a counter keeps the enemy within reach.
  if (sides.length === 0 || strikesAt(outlook, tile) <= 1) {
    return { type: 'counter', mech: id, style: likeliest(seen, 1, random) };
  }
  const to = best(sides, (side) => -strikesAt(outlook, side), random);
  return { type: 'dodge', mech: id, styles: stylesBut(likeliest(seen, -1, random)), to };
}

/** Weighs every action of every mech, gangs up on one enemy, and learns from each strike. */
export const tactician: Bot<MechsTypes> = {
  move(knowledge, random) {
    const situation = situationOf(knowledge);
    const { field, view, own, enemies } = situation;
    const { events, seat } = knowledge;
    const effort = ({ hitPoints, tile, id }: Mech) =>
      hitPoints + id / 10 + 2 * sum(own.map((mech) => costToStrike(field, mech.tile, tile)));
    const patience = (view.lastTurn - view.turn) / (MOST_QUIET_TURNS / 2) - 1;
    const outlook: Outlook = {
      ...situation,
      events,
      openings: openingsIn(events),
      prey: best(enemies, (enemy) => -effort(enemy), random),
      caution: CAUTION * Math.max(0, patience),
    };

    const actors = own.filter(({ actionPoints }) => actionPoints);
    if (actors.length > 0) {
      const blind = likeliest(guardedBy(rivalOf(seat), events), -1, random);
      const options = actors.flatMap((mech) => optionsOf(outlook, mech, blind));
      if (options.length > 0) return best(options, ({ gain }) => gain, random).move;
    }
    const unprepared = own.find(({ reactionPoints }) => reactionPoints);
    return (
      smokeScreen(outlook, random) ??
      (unprepared ? reactionFor(outlook, unprepared, random) : { type: 'end' })
    );
  },
};
