import { pick } from '../../../../engine/core/random.ts';
import { message } from '../../../../messages/message.ts';
import { countOf, isHiding } from '../../table/animals.ts';
import type { Trait } from '../all-cards.ts';
import type { Defence, TraitRule } from '../trait-rule.ts';
import { metamorphosis, specialization } from './actions.ts';
import { anglerfish } from './anglerfish.ts';

/** Using a Shell is what closes it: see `hides`. */
const shell: Defence = {
  isOptional: true,
  offer: message('evolution.traits.shell.offer'),
  choices: () => [{}],
  fault: () => message('evolution.traits.running.fault'),
  perform: (play, { target }) => play.emit({ type: 'escaped', animal: target.id }),
};

const inkCloud: Defence = {
  ...shell,
  offer: message('evolution.traits.ink-cloud.offer'),
  perform(play, { attacker, target }) {
    play.emit({ type: 'escaped', animal: target.id });
    play.emit({ type: 'recovered', animal: attacker.id });
  },
};

// Intellect and Trematode are all facts: see cards.ts.
export const rules: Partial<Record<Trait, TraitRule>> = {
  flight: {
    shields: (target, attacker, table) =>
      countOf(table, attacker) < countOf(table, target)
        ? null
        : message('evolution.traits.flight.shield'),
  },

  'specialization-a': { action: specialization('specialization-a') },
  'specialization-b': { action: specialization('specialization-b') },
  metamorphosis: { action: metamorphosis },

  shell: {
    shields: (target) => (isHiding(target) ? message('evolution.obstacles.hiding') : null),
    defence: shell,
  },
  'ink-cloud': { defence: inkCloud },

  ambush: {
    order: message('evolution.traits.ambush.order'),
    strike: { atBank: true, isOptional: true, bypasses: ['burrowing'], forestalls: ['shell'] },
  },
  anglerfish,

  viviparous: {
    whenFed(play, { id, seat }) {
      const { deck, animalsPlayed } = play.table;
      if (deck.length === 0) return;
      const young = { animal: animalsPlayed + 1, card: pick(deck, play.random), food: 1 };
      play.emit({ type: 'born', seat, ...young, parent: id, trait: 'viviparous' });
    },
  },
};
