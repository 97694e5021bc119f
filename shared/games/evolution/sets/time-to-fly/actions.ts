import { message } from '../../../../messages/message.ts';
import { foresee } from '../../apply/index.ts';
import { feed } from '../../decide/food.ts';
import { eventsOfLoss } from '../../decide/losses.ts';
import { has, whyNotEat } from '../../table/animals.ts';
import { animalAt } from '../../table/state.ts';
import { TRAITS, type Trait } from '../all-cards.ts';
import type { Action } from '../trait-rule.ts';

export const specialization = (letter: Trait): Action => ({
  whyNot(table, animal) {
    const rival = table.animals.find((other) => other.id !== animal.id && has(other, letter));
    return rival
      ? message('evolution.traits.specialization-a.rival', { animal: rival.id })
      : whyNotEat(table, animal);
  },
  perform: (play, animal) => feed(play, animal, 1, letter),
  couldStill: message('evolution.traits.specialization-a.couldStill'),
});

export const metamorphosis: Action = {
  // What keeps it from eating may be the very trait that it gives up.
  whyNot: () => null,
  whyNotLose(table, animal, loss) {
    if (TRAITS[loss.drop].need) return message('evolution.traits.metamorphosis.raisesNeed');
    const after = foresee(table, eventsOfLoss(animal, loss));
    return whyNotEat(after, animalAt(after, animal.id));
  },
  perform(play, animal, { drop, partner }) {
    if (!drop) return;
    for (const event of eventsOfLoss(animal, { drop, partner })) play.emit(event);
    feed(play, animal, 1, 'metamorphosis');
  },
  couldStill: message('evolution.traits.metamorphosis.couldStill'),
};
