// Ways to play that would spoil the game if they won.
import { pick } from '../../../shared/engine/core/random.ts';
import type { Bot } from '../../../shared/engine/core/rules.ts';
import { enemiesBeside, hitPointsOf, reachOf, rivalOf } from '../../../shared/games/mechs/board.ts';
import {
  best,
  costToNearest,
  situationOf,
  strikesAt,
} from '../../../shared/games/mechs/bots/situation.ts';
import { tactician } from '../../../shared/games/mechs/bots/tactician.ts';
import { STYLES } from '../../../shared/games/mechs/constants.ts';
import { sidesOf } from '../../../shared/games/mechs/map/field.ts';
import type { MechsTypes } from '../../../shared/games/mechs/types.ts';

/** Fights as the hard computer does, and never moves. */
export const statue: Bot<MechsTypes> = {
  move({ seat, options, view, events }, random) {
    const mechs = view.mechs.map((mech) => ({ ...mech, hasMoved: true }));
    return tactician.move({ seat, options, events, moves: [], view: { ...view, mechs } }, random);
  },
};

/** Keeps as far from the enemy as it can, with a parting strike at one that has caught up. */
export const runner: Bot<MechsTypes> = {
  move(knowledge, random) {
    const situation = situationOf(knowledge);
    const { field, view, own } = situation;
    const safety = (tile: string) =>
      costToNearest(situation, tile) - 5 * strikesAt(situation, tile) + sidesOf(field, tile).length;
    for (const mech of own.filter(({ actionPoints, hasMoved }) => actionPoints && !hasMoved)) {
      const [pursuer] = enemiesBeside(view, mech);
      if (pursuer && mech.actionPoints > 1) {
        return { type: 'strike', mech: mech.id, target: pursuer.id, style: pick(STYLES, random) };
      }
      const to = best([mech.tile, ...reachOf(field, view, mech).keys()], safety, random);
      if (to !== mech.tile) return { type: 'move', mech: mech.id, to };
    }
    return statue.move(knowledge, random);
  },
};

/** Fights until it is ahead, and then runs for the end of the game. */
export const thief: Bot<MechsTypes> = {
  move(knowledge, random) {
    const { view, seat } = knowledge;
    const isAhead = hitPointsOf(view, seat) > hitPointsOf(view, rivalOf(seat));
    return (isAhead ? runner : tactician).move(knowledge, random);
  },
};
