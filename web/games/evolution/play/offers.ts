import {
  traitName,
  traitsOn,
  type Trait,
} from '../../../../shared/games/evolution/sets/all-cards.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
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
      return { trait, label: traitName(trait), outcome: playHalf(turn, card, trait, animal) };
    });
  }
  if (turn.view.attack) return turn.moves.flatMap(offerOf);
  if (held?.type !== 'feature' || isAimed(turn, held)) return [];
  return usesOf(turn, held).flatMap(offerOf);
}

function offerOf(move: EvolutionMove): Offer[] {
  const offer = (trait: Trait, label: string) => [{ trait, label, outcome: { move } }];
  if (move.type === 'burn') return offer('fat-tissue', `Burn ${move.amount} fat`);
  if (move.type === 'use') return offer(move.trait, `Use ${traitName(move.trait)}`);
  if (move.type !== 'defend') return [];
  const { trait, target, drop, partner } = move;
  if (drop) return offer(drop, `Give up ${traitName(drop)}${partner ? ` with ${partner}` : ''}`);
  if (target) return offer(trait, `Turn it on animal ${target}`);
  return offer(trait, trait === 'running' ? 'Run: away on 4 to 6' : `Use ${traitName(trait)}`);
}
