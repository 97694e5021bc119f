import { pick } from '../../../engine/core/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { bots } from '../bots/index.ts';
import { STYLES } from '../constants.ts';
import type { MechsTypes } from '../types.ts';

export const conformance: Conformance<MechsTypes> = {
  options: [
    { map: 'pit', mechs: 3, hitPoints: 30 },
    { map: 'sprawl', mechs: 1, hitPoints: 30 },
  ],
  games: 2,
  // Mechs that only wander would seldom meet.
  pick: (knowledge, random) =>
    random.below(3) === 0 ? pick(knowledge.moves, random) : bots.medium.move(knowledge, random),
  wrongMoves: ({ view }) =>
    view.mechs.flatMap(({ id, tile }) => [
      { type: 'move', mech: id, to: tile },
      { type: 'strike', mech: id, target: id, style: 'low' },
      { type: 'dodge', mech: id, styles: ['high', 'low'], to: tile },
    ]),
  twin(game, viewer, random) {
    const mechs = game.state.mechs.map((mech) => {
      if (mech.seat === viewer) return mech;
      const reaction = pick([null, { type: 'counter', style: pick(STYLES, random) }], random);
      return { ...mech, reaction, reactionPoints: 1 - mech.reactionPoints };
    });
    const isHidden = ({ type, seat }) => type.endsWith('prepared') && seat !== viewer;
    const log = game.log
      .map((step) => ({ ...step, events: step.events.filter((event) => !isHidden(event)) }))
      .filter(({ events }) => events.length > 0);
    return { ...game, state: { ...game.state, mechs }, log };
  },
};
