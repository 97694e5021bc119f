import { message } from '../../../../messages/message.ts';
import { feed } from '../../decide/food.ts';
import { hasRoom, isFed, whyNotEat } from '../../table/animals.ts';
import type { Action } from '../trait-rule.ts';

export const grazing: Action = {
  whyNot: ({ bank }) => (bank > 0 ? null : message('evolution.obstacles.emptyBank')),
  perform: (play) => play.emit({ type: 'spoiled' }),
};

export const hibernation: Action = {
  whyNot({ final }, animal) {
    if (animal.hibernating) return message('evolution.traits.hibernation.asleep');
    if (final) return message('evolution.traits.hibernation.finalRound');
    if (animal.hibernatedLastRound) return message('evolution.traits.hibernation.lastRound');
    return hasRoom(animal) ? null : message('evolution.obstacles.full');
  },
  perform: (play, { id }) => play.emit({ type: 'slept', animal: id }),
  couldStill: message('evolution.traits.hibernation.couldStill'),
};

export const piracy: Action = {
  whyNot: whyNotEat,
  whyNotOn(target) {
    if (isFed(target)) return message('evolution.obstacles.fed');
    return target.food > 0 ? null : message('evolution.traits.piracy.noFood');
  },
  perform(play, pirate, { target }) {
    if (target) play.emit({ type: 'robbed', animal: target });
    feed(play, pirate, 1, 'piracy');
  },
  couldStill: message('evolution.traits.piracy.couldStill'),
};
