import { message } from '../../../../messages/message.ts';
import { countOf, hiddenTraitOf } from '../../table/animals.ts';
import { animalsOf } from '../../table/state.ts';
import type { Animal, VisibleTable } from '../../types.ts';
import type { Threat, TraitRule } from '../trait-rule.ts';

/** The animals that could be an Anglerfish ready to meet an attack on this one, by what all see. */
export function suspectsAround(table: VisibleTable, target: Animal): Animal[] {
  if (!table.sets.includes('time-to-fly') || countOf(table, target) > 0) return [];
  return animalsOf(table, target.seat).filter((one) => !one.faceUp && countOf(table, one) === 0);
}

/** An Anglerfish does not guard the others against its owner's own carnivores. */
const suspectsIn = ({ table, attacker, target }: Threat) =>
  suspectsAround(table, target).filter((one) => one === target || attacker.seat !== target.seat);

export const anglerfish: TraitRule = {
  order: message('evolution.traits.anglerfish.order'),
  rescue: {
    rescuers: (threat) => suspectsIn(threat).filter((one) => hiddenTraitOf(one) === 'anglerfish'),
    seemsPossible: (threat) => suspectsIn(threat).some((one) => one !== threat.target),
    perform(play, { attacker, target }, { id, seat }) {
      play.emit({ type: 'turned-up', animal: id, face: 'anglerfish', trait: 'carnivorous' });
      play.emit({ type: 'escaped', animal: target.id });
      const animals = { attacker: id, target: attacker.id };
      play.emit({ type: 'asked', about: 'strike', seat, trait: 'anglerfish', ...animals });
    },
  },
  strike: { ignoresTrait: true },
};
