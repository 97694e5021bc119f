import { traitName, TRAITS } from '../../../../shared/games/evolution/cards.ts';
import { animalsOf } from '../../../../shared/games/evolution/table.ts';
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
    return `Animal ${view.attack.attacker} attacks animal ${view.attack.target}. Choose a defence.`;
  }
  if (view.phase === 'development') {
    return held?.type === 'card' ? cardPrompt(turn, held) : 'Drag or choose a card, or pass.';
  }
  const canTake = moves.some(({ type }) => type === 'take');
  if (held?.type === 'food' && canTake) return 'Choose a lit animal to feed.';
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
  const canSave = (id: number) =>
    moves.some(
      (move) =>
        (move.type === 'burn' || (move.type === 'use' && move.trait === 'hibernation')) &&
        move.animal === id,
    );
  const hungry = own.find(({ id, fed }) => !fed && canSave(id));
  return hungry ? `Animal ${hungry.id} is not fed, and could still burn fat or hibernate.` : null;
}
