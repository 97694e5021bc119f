import { traitName, TRAITS } from '../../../../shared/games/evolution/sets/all-cards.ts';
import { animalsOf } from '../../../../shared/games/evolution/table/state.ts';
import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { inWords } from '../../../../shared/messages/english.ts';
import { isAllowed, put, type Held, type HeldCard, type Turn } from './intent.ts';
import { isAimed, usesOf, whyNotUse } from './uses.ts';

/** What to do next, for a player whose turn it is. */
export function promptFor(turn: Turn, held: Held | null): string {
  const { view, moves } = turn;
  if (view.dice) {
    const { purpose } = view.dice;
    return `Choose the roll for ${purpose === 'bank' ? 'the food bank' : traitName(purpose)}.`;
  }
  if (held?.type === 'feature') {
    const obstacle = whyNotUse(turn, held);
    if (obstacle) return obstacle;
    const hasUse = usesOf(turn, held).length > 0;
    if (isAimed(turn, held)) {
      return hasUse ? 'Choose a lit animal as the target.' : 'No target. Choose one to see why.';
    }
    if (hasUse && !view.attack) return `Use animal ${held.animal}’s ${held.feature.name}?`;
  }
  if (view.attack) {
    const choice =
      moves.length > 2 ? `Choose one of ${moves.length} defences.` : 'Choose a defence.';
    return `Animal ${view.attack.attacker} attacks animal ${view.attack.target}. ${choice}`;
  }
  if (view.phase === 'development') {
    return held?.type === 'card' ? cardPrompt(turn, held) : 'Drag or choose a card, or pass.';
  }
  const canTake = moves.some(({ type }) => type === 'take');
  if (held?.type === 'food' && canTake) return 'Choose a lit animal to feed.';
  if (!canTake && moves.length === 1) {
    return view.acted ? 'Nothing is left to do. Finish your turn.' : 'Nothing is left to do. Pass.';
  }
  if (!canTake) return `Use a lit trait, or ${view.acted ? 'finish your turn' : 'pass'}.`;
  const hasOthers = moves.some(({ type }) => type !== 'take');
  return `Bring food from the bank to an animal${hasOthers ? ', or use a lit trait' : ''}.`;
}

function cardPrompt(turn: Turn, held: HeldCard): string {
  const { trait, animal } = held;
  if (trait && TRAITS[trait].guards) return `Choose the animal that animal ${animal} will protect.`;
  if (trait) return `Choose the animal to link with animal ${animal}.`;
  if (animal) return `Which half does animal ${animal} get?`;
  if (!turn.view.animals.some(({ id }) => isAllowed(put(turn, held, id)))) {
    return 'No animal can take this card. Play it as a new one.';
  }
  return held.card === 'symbiosis'
    ? 'Choose the symbiont, which protects, or make a new animal.'
    : 'Choose a lit animal, or make a new one.';
}

/** A pass cannot be taken back, so one that looks like a slip is asked about. */
export function doubtAboutPassing({ view, moves }: Turn): string | null {
  const own = animalsOf(view, view.you ?? -1);
  if (view.phase === 'development') {
    return own.length === 0 ? 'You will have no animal in this round.' : null;
  }
  for (const { id } of own.filter(({ fed }) => !fed)) {
    const means = moves.flatMap((move) =>
      'animal' in move && move.animal === id ? (meansOf(move) ?? []) : [],
    );
    if (means.length > 0) {
      return `Animal ${id} is not fed, and could still ${inWords([...new Set(means)], 'or')}.`;
    }
  }
  return null;
}

/** How the move would help its animal to live through the round, if it would. */
function meansOf(move: EvolutionMove): string | undefined {
  if (move.type === 'attack') return 'attack';
  if (move.type === 'burn') return 'burn fat';
  if (move.type !== 'use') return undefined;
  if (move.trait === 'hibernation') return 'hibernate';
  return move.trait === 'piracy' ? 'steal food' : undefined;
}
