import {
  traitName,
  traitsOn,
  type Trait,
} from '../../../../shared/games/evolution/sets/all-cards.ts';
import { ruleOf } from '../../../../shared/games/evolution/sets/all-rules.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { t } from '../../../language/t.ts';
import { attacksOf, playHalf, type Held, type Outcome, type Turn } from './intent.ts';
import { isAimed, usesOf } from './uses.ts';

/** A choice that has no place on the table, and so gets a button. */
export interface Offer {
  /** Its emblem. */
  trait?: Trait;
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
  const { question, attack } = turn.view;
  if (question || attack) return turn.moves.flatMap((move) => offerOf(turn, move, question?.trait));
  if (held?.type !== 'feature') return [];
  const moves = isAimed(turn, held) ? attacksOf(turn, held) : usesOf(turn, held);
  return moves.flatMap((move) => offerOf(turn, move, held.feature.trait));
}

/** `source` is the trait that the move comes of, for a move that does not name it. */
function offerOf({ view }: Turn, move: EvolutionMove, source?: Trait): Offer[] {
  const offer = (trait: Trait | undefined, label: string) => [{ trait, label, outcome: { move } }];
  switch (move.type) {
    case 'burn':
      return offer(source, t('evolution.offers.burn', { amount: move.amount }));
    case 'attack':
      return move.ignore
        ? offer(move.ignore, t('evolution.offers.ignore', { trait: traitName(move.ignore) }))
        : offer(source, t('evolution.offers.attack', { target: move.target }));
    case 'decline':
      return offer(
        undefined,
        t(view.attack ? 'evolution.offers.giveIn' : 'evolution.offers.spare'),
      );
    case 'use':
    case 'defend': {
      const { trait, target, drop, partner = 'none' } = move;
      if (drop) return offer(drop, t('evolution.offers.drop', { drop: traitName(drop), partner }));
      if (target) return offer(trait, t('evolution.offers.redirect', { target }));
      const words = ruleOf(trait)?.defence?.offer;
      return offer(
        trait,
        words ? t(words) : t('evolution.offers.use', { trait: traitName(trait) }),
      );
    }
    default:
      return [];
  }
}
