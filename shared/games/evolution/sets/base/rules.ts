import { message, type Message } from '../../../../messages/message.ts';
import { feed } from '../../decide/food.ts';
import { canEat, has, isFed } from '../../table/animals.ts';
import type { Trait } from '../all-cards.ts';
import { clockwiseFrom } from '../../table/state.ts';
import type { TraitRule } from '../trait-rule.ts';
import { grazing, hibernation, piracy } from './actions.ts';
import { mimicry, running, tailLoss } from './defences.ts';

const onlyBy = (trait: Trait, obstacle: Message): TraitRule => ({
  shields: (_target, attacker) => (has(attacker, trait) ? null : obstacle),
});

export const rules: Partial<Record<Trait, TraitRule>> = {
  burrowing: {
    shields: (target) => (isFed(target) ? message('evolution.traits.burrowing.shield') : null),
  },
  camouflage: onlyBy('sharp-vision', message('evolution.traits.camouflage.shield')),
  'high-body-weight': onlyBy(
    'high-body-weight',
    message('evolution.traits.high-body-weight.shield'),
  ),
  swimming: {
    ...onlyBy('swimming', message('evolution.traits.swimming.shield')),
    hinders: (_attacker, target) =>
      has(target, 'swimming') ? null : message('evolution.traits.swimming.hindrance'),
  },

  grazing: { action: grazing },
  hibernation: { action: hibernation },
  piracy: { action: piracy },

  running: { defence: running },
  mimicry: { defence: mimicry },
  'tail-loss': { defence: tailLoss },

  poisonous: { onEaten: (play, { id }) => play.emit({ type: 'poisoned', animal: id }) },
  scavenger: {
    afterKill(play, attacker) {
      const { table } = play;
      const hungry = table.animals.filter((one) => has(one, 'scavenger') && canEat(table, one));
      for (const seat of clockwiseFrom(table, attacker.seat)) {
        const oldest = hungry.find((animal) => animal.seat === seat);
        if (oldest) return feed(play, oldest, 1, 'scavenger');
      }
    },
  },
};
