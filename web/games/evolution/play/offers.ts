import {
  traitName,
  traitsOn,
  type Trait,
} from '../../../../shared/games/evolution/sets/all-cards.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { t } from '../../../language/t.ts';
import { playHalf, type Held, type Outcome, type Turn } from './intent.ts';
import { isAimed, usesOf } from './uses.ts';

/** A choice that has no place on the table, and so gets a button. */
export interface Offer {
  trait: Trait;
  label: string;
  outcome: Outcome;
}

export function offersFor(turn: Turn, held: Held | null): Offer[] {
  if (held?.type === 'card' && held.animal && !held.trait) {
    const { card, animal } = held;
    return traitsOn(card).map((trait) => {
      return { trait, label: t(traitName(trait)), outcome: playHalf(turn, card, trait, animal) };
    });
  }
  if (turn.view.attack) return turn.moves.flatMap(offerOf);
  if (held?.type !== 'feature' || isAimed(turn, held)) return [];
  return usesOf(turn, held).flatMap(offerOf);
}

function offerOf(move: EvolutionMove): Offer[] {
  const offer = (trait: Trait, label: string) => [{ trait, label, outcome: { move } }];
  if (move.type === 'burn')
    return offer('fat-tissue', t('evolution.offers.burn', { amount: move.amount }));
  if (move.type === 'use')
    return offer(move.trait, t('evolution.offers.use', { trait: traitName(move.trait) }));
  if (move.type !== 'defend') return [];
  const { trait, target, drop, partner = 'none' } = move;
  if (drop) return offer(drop, t('evolution.offers.drop', { drop: traitName(drop), partner }));
  if (target) return offer(trait, t('evolution.offers.redirect', { target }));
  if (trait === 'running') return offer(trait, t('evolution.traits.running.offer'));
  return offer(trait, t('evolution.offers.use', { trait: traitName(trait) }));
}
