import { pick, type Random } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import { enemiesBeside, reachOf } from '../board.ts';
import { STYLES, stylesBut } from '../numbers.ts';
import type { Mech, MechsMove, MechsTypes } from '../types.ts';
import { best, costToNearest, freeSidesOf, senseOf, type Sense } from './sense.ts';

/** Walks up to the nearest enemy and strikes it in any style. */
function charge(sense: Sense, mech: Mech, random: Random): MechsMove | null {
  if (!mech.actionPoints) return null;
  const targets = enemiesBeside(sense.view, mech);
  if (targets.length > 0) {
    const target = pick(targets, random).id;
    return { type: 'strike', mech: mech.id, target, style: pick(STYLES, random) };
  }
  const goals = mech.hasMoved ? [] : [...reachOf(sense.field, sense.view, mech).keys()];
  if (goals.length === 0) return null;
  const to = best(goals, (tile) => -costToNearest(sense, tile), random);
  return { type: 'move', mech: mech.id, to };
}

function anyReaction(sense: Sense, { id, tile }: Mech, random: Random): MechsMove {
  const [sides, style] = [freeSidesOf(sense, tile), pick(STYLES, random)];
  if (sides.length === 0 || random.below(2) === 0) return { type: 'counter', mech: id, style };
  return { type: 'dodge', mech: id, styles: stylesBut(style), to: pick(sides, random) };
}

/** A bot that charges, and then sets its next reaction with this chance in a hundred. */
export const charger = (care: number): Bot<MechsTypes> => ({
  move(knowledge, random) {
    const sense = senseOf(knowledge);
    for (const mech of sense.own) {
      const action = charge(sense, mech, random);
      if (action) return action;
    }
    const unprepared = sense.own.filter(({ reactionPoints }) => reactionPoints);
    if (unprepared.length === 0 || random.below(100) >= care) return { type: 'end' };
    return anyReaction(sense, pick(unprepared, random), random);
  },
});
