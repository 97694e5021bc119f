import { pick, type Random } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import { enemiesBeside, reachOf } from '../board.ts';
import { STYLES, stylesBut } from '../constants.ts';
import type { Mech, MechsMove, MechsTypes } from '../types.ts';
import { best, costToNearest, freeSidesOf, situationOf, type Situation } from './situation.ts';

/** Walks up to the nearest enemy and strikes it in any style. */
function charge(situation: Situation, mech: Mech, random: Random): MechsMove | null {
  if (!mech.actionPoints) return null;
  const targets = enemiesBeside(situation.view, mech);
  if (targets.length > 0) {
    const target = pick(targets, random).id;
    return { type: 'strike', mech: mech.id, target, style: pick(STYLES, random) };
  }
  const goals = mech.hasMoved ? [] : [...reachOf(situation.field, situation.view, mech).keys()];
  if (goals.length === 0) return null;
  const to = best(goals, (tile) => -costToNearest(situation, tile), random);
  return { type: 'move', mech: mech.id, to };
}

function anyReaction(situation: Situation, { id, tile }: Mech, random: Random): MechsMove {
  const [sides, style] = [freeSidesOf(situation, tile), pick(STYLES, random)];
  if (sides.length === 0 || random.below(2) === 0) return { type: 'counter', mech: id, style };
  return { type: 'dodge', mech: id, styles: stylesBut(style), to: pick(sides, random) };
}

/** A bot that charges, and then sets its next reaction with this chance in a hundred. */
export const charger = (care: number): Bot<MechsTypes> => ({
  move(knowledge, random) {
    const situation = situationOf(knowledge);
    for (const mech of situation.own) {
      const action = charge(situation, mech, random);
      if (action) return action;
    }
    const unprepared = situation.own.filter(({ reactionPoints }) => reactionPoints);
    if (unprepared.length === 0 || random.below(100) >= care) return { type: 'end' };
    return anyReaction(situation, pick(unprepared, random), random);
  },
});
