import { whyNot } from '../../../../shared/games/evolution/decide/why-not.ts';
import { TRAITS } from '../../../../shared/games/evolution/sets/all-cards.ts';
import { ruleOf } from '../../../../shared/games/evolution/sets/all-rules.ts';
import { findAnimal } from '../../../../shared/games/evolution/table/state.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { aimedAt, type HeldFeature, type Turn } from './intent.ts';

/** The listed moves that use this trait of this animal. */
export function usesOf({ view, moves }: Turn, { animal, feature: { trait } }: HeldFeature) {
  return moves.filter((move) => {
    if (move.type === 'defend') return move.trait === trait && view.attack?.target === animal;
    if (!('animal' in move) || move.animal !== animal) return false;
    if (move.type === 'use') return move.trait === trait;
    return move.type === (TRAITS[trait].hunts ? 'attack' : TRAITS[trait].stores && 'burn');
  });
}

/** The rules' answer to a trial use of one's own trait. Null if it is allowed, or has no use. */
function trialOf({ view, moves }: Turn, held: HeldFeature) {
  const { animal, feature } = held;
  if (moves.length === 0 || findAnimal(view, animal)?.seat !== view.you) return null;
  if (view.phase !== 'feeding' || view.attack || view.question) return null;
  const action = ruleOf(feature.trait)?.action;
  const { hunts, stores } = TRAITS[feature.trait];
  const cost = action?.whyNotLose && { drop: feature.trait };
  const move: EvolutionMove | undefined =
    hunts || action?.whyNotOn
      ? aimedAt(held, animal)
      : stores
        ? { type: 'burn', animal, amount: 1 }
        : action && { type: 'use', trait: feature.trait, animal, ...cost };
  return move ? whyNot(view, move) : null;
}

/** The trait needs only a target. There may be no legal one, and each animal then says why not. */
export const isAimed = (turn: Turn, held: HeldFeature) =>
  usesOf(turn, held).some((move) => 'target' in move) || trialOf(turn, held)?.code === 'bad-target';

export const whyNotUse = (turn: Turn, held: HeldFeature) =>
  isAimed(turn, held) || usesOf(turn, held).length > 0 ? undefined : trialOf(turn, held)?.message;
