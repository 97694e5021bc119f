import { traitName, TRAITS, traitsOn } from '../../../../shared/games/evolution/sets/all-cards.ts';
import { ruleOf } from '../../../../shared/games/evolution/sets/all-rules.ts';
import { animalsOf } from '../../../../shared/games/evolution/table/state.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { t } from '../../../language/t.ts';
import { isAllowed, put, type Held, type HeldCard, type Turn } from './intent.ts';
import { isAimed, usesOf, whyNotUse } from './uses.ts';

/** What to do next, for a player whose turn it is. */
export function promptFor(turn: Turn, held: Held | null): string {
  const { view, moves } = turn;
  if (view.dice) {
    const { purpose } = view.dice;
    return purpose === 'bank'
      ? t('evolution.prompt.rollForBank')
      : t('evolution.prompt.rollForTrait', { trait: traitName(purpose) });
  }
  if (view.question?.about === 'strike') {
    const { trait, attacker, target } = view.question;
    return t('evolution.prompt.strike', { trait: traitName(trait), attacker, target });
  }
  if (held?.type === 'loose') return t('evolution.prompt.claim');
  if (held?.type === 'feature') {
    if (held.target) return t('evolution.prompt.ignore', { target: held.target });
    const obstacle = whyNotUse(turn, held);
    if (obstacle) return t(obstacle);
    const hasUse = usesOf(turn, held).length > 0;
    if (isAimed(turn, held)) {
      return hasUse ? t('evolution.prompt.target') : t('evolution.prompt.noTarget');
    }
    if (hasUse && !view.attack)
      return t('evolution.prompt.use', { animal: held.animal, trait: held.feature.name });
  }
  if (view.attack) {
    const { attacker, target } = view.attack;
    const count = moves.filter(({ type }) => type !== 'decline').length;
    return t('evolution.prompt.defend', { attacker, target, count });
  }
  if (view.phase === 'development') {
    return held?.type === 'card' ? cardPrompt(turn, held) : t('evolution.prompt.play');
  }
  const canTake = moves.some(({ type }) => type === 'take');
  if (held?.type === 'food' && canTake) return t('evolution.prompt.feed');
  if (!canTake && moves.length === 1) {
    return view.acted ? t('evolution.prompt.onlyFinish') : t('evolution.prompt.onlyPass');
  }
  if (!canTake)
    return view.acted ? t('evolution.prompt.useOrFinish') : t('evolution.prompt.useOrPass');
  const hasOthers = moves.some(({ type }) => type !== 'take');
  return hasOthers ? t('evolution.prompt.takeOrUse') : t('evolution.prompt.take');
}

function cardPrompt(turn: Turn, held: HeldCard): string {
  const { trait, animal } = held;
  if (animal) {
    if (!trait) return t('evolution.prompt.half', { animal });
    return t(TRAITS[trait].guards ? 'evolution.prompt.protect' : 'evolution.prompt.link', {
      animal,
    });
  }
  if (!turn.view.animals.some(({ id }) => isAllowed(put(turn, held, id)))) {
    return t('evolution.prompt.onlyAnimal');
  }
  return traitsOn(held.card).every((half) => TRAITS[half].guards)
    ? t('evolution.traits.symbiosis.prompt')
    : t('evolution.prompt.place');
}

/** A pass cannot be taken back, so one that looks like a slip is asked about. */
export function doubtAboutPassing({ view, moves }: Turn): string | null {
  const own = animalsOf(view, view.you ?? -1);
  if (view.phase === 'development') {
    return own.length === 0 ? t('evolution.passing.noAnimal') : null;
  }
  for (const { id } of own.filter(({ fed }) => !fed)) {
    const means = moves.flatMap((move) =>
      'animal' in move && move.animal === id ? (meansOf(move) ?? []) : [],
    );
    if (means.length > 0) {
      return t('evolution.passing.notFed', { animal: id, means: { or: [...new Set(means)] } });
    }
  }
  return null;
}

/** How the move would help its animal to live through the round, if it would. */
function meansOf(move: EvolutionMove): string | undefined {
  if (move.type === 'attack') return t('evolution.passing.attack');
  if (move.type === 'burn') return t('evolution.passing.burn');
  const means = move.type === 'use' ? ruleOf(move.trait)?.action?.couldStill : undefined;
  return means && t(means);
}
