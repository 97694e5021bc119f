import { feed } from '../../decide/food.ts';
import { hasRoom, isFed, whyNotEat } from '../../table/animals.ts';
import type { Action } from '../trait-rule.ts';

export const grazing: Action = {
  whyNot: ({ bank }) => (bank > 0 ? null : 'the bank is empty'),
  perform: (play) => play.emit({ type: 'spoiled' }),
};

export const hibernation: Action = {
  whyNot({ final }, animal) {
    if (animal.hibernating) return 'it is asleep already';
    if (final) return 'nothing hibernates in the final round';
    if (animal.hibernatedLastRound) return 'it hibernated last round';
    return hasRoom(animal) ? null : 'it is fed, with no room for fat';
  },
  perform: (play, { id }) => play.emit({ type: 'slept', animal: id }),
};

export const piracy: Action = {
  whyNot: whyNotEat,
  whyNotOn(target) {
    if (isFed(target)) return 'it is fed';
    return target.food > 0 ? null : 'it has no food';
  },
  perform(play, pirate, target) {
    if (target) play.emit({ type: 'robbed', animal: target.id });
    feed(play, pirate, 1, 'piracy');
  },
};
