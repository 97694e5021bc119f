import { whyNot } from '../../../../shared/games/evolution/decide/why-not.ts';
import type { Feature } from '../../../../shared/games/evolution/describe.ts';
import { traitName, TRAITS, traitsOn } from '../../../../shared/games/evolution/sets/all-cards.ts';
import type { Card, Trait } from '../../../../shared/games/evolution/sets/all-cards.ts';
import { ruleOf } from '../../../../shared/games/evolution/sets/all-rules.ts';
import type { EvolutionMove, EvolutionView } from '../../../../shared/games/evolution/types.ts';
import { message, type Message } from '../../../../shared/messages/message.ts';

/** What this seat sees, and the moves that the server lists for it. */
export interface Turn {
  view: EvolutionView;
  moves: EvolutionMove[];
}

/** `animal` is where the card was put, while its half or a link's other end is still to choose. */
export interface HeldCard {
  type: 'card';
  card: Card;
  trait?: Trait;
  animal?: number;
}

/** `target` is a carnivore's prey, while the trait to ignore is still to choose. */
export interface HeldFeature {
  type: 'feature';
  animal: number;
  feature: Feature;
  target?: number;
}

/** What a player has picked up, by dragging, tapping or the keyboard alike. */
export type Held = HeldCard | HeldFeature | { type: 'food' } | { type: 'loose'; trait: Trait };

/** An animal's id, or the player's own empty ground. */
export type Place = number | 'ground';

/** A card with two halves may have a reason for each. */
export type Refused = Message | { sentences: Refused[] };

export type Outcome = { move: EvolutionMove } | { held: Held } | { refusal: Refused };

export const isAllowed = (outcome: Outcome) => !('refusal' in outcome);

/** The listed move that is the same as this one, or the reason that there is none. */
export function attempt({ view, moves }: Turn, wanted: EvolutionMove): Outcome {
  const refusal = whyNot(view, wanted);
  if (refusal) return { refusal: refusal.message };
  const fields = Object.entries(wanted);
  const move = moves.find((listed: Record<string, unknown>) =>
    fields.every(([name, value]) => String(listed[name]) === String(value)),
  );
  return move ? { move } : { refusal: message('evolution.prompt.wait') };
}

/** What comes of putting a held thing down there. */
export function put(turn: Turn, held: Held, place: Place): Outcome {
  if (place === 'ground') {
    if (held.type === 'card') return attempt(turn, { type: 'animal', card: held.card });
    return { refusal: message('evolution.prompt.animalFirst') };
  }
  if (held.type === 'food') return attempt(turn, { type: 'take', animal: place });
  if (held.type === 'loose')
    return attempt(turn, { type: 'claim', trait: held.trait, animal: place });
  if (held.type === 'card') return putCard(turn, held, place);
  const [move, other] = attacksOf(turn, { ...held, target: place });
  if (other) return { held: { ...held, target: place } };
  return move ? { move } : attempt(turn, aimedAt(held, place));
}

/** The listed ways for a held carnivore to attack its chosen prey. */
export const attacksOf = ({ moves }: Turn, { animal, feature, target }: HeldFeature) =>
  TRAITS[feature.trait].hunts
    ? moves.filter(
        (move) => move.type === 'attack' && move.animal === animal && move.target === target,
      )
    : [];

export function aimedAt(
  { animal, feature: { trait } }: HeldFeature,
  target: number,
): EvolutionMove {
  if (TRAITS[trait].hunts) return { type: 'attack', animal, target };
  if (ruleOf(trait)?.defence) return { type: 'defend', trait, target };
  return { type: 'use', trait, animal, target };
}

function putCard(turn: Turn, { card, trait, animal }: HeldCard, place: number): Outcome {
  if (trait && animal) {
    // A link that works both ways is listed once, from the older animal.
    const isTurned = !TRAITS[trait].guards && place < animal;
    const ends = isTurned ? { animal: place, partner: animal } : { animal, partner: place };
    return attempt(turn, { type: 'trait', card, trait, ...ends });
  }
  const halves = traitsOn(card).map((half) => playHalf(turn, card, half, place));
  if (halves.length === 1 && halves[0]) return halves[0];
  if (halves.some(isAllowed)) return { held: { type: 'card', card, animal: place } };
  const reasons = halves.flatMap((half) => ('refusal' in half ? half.refusal : []));
  const distinct = new Map(reasons.map((reason) => [JSON.stringify(reason), reason]));
  return { refusal: { sentences: [...distinct.values()] } };
}

export function playHalf(turn: Turn, card: Card, trait: Trait, animal: number): Outcome {
  const move = { type: 'trait', card, trait, animal } as const;
  const { isLink, playedOn } = TRAITS[trait];
  if (!isLink) return attempt(turn, move);

  const held: HeldCard = { type: 'card', card, trait, animal };
  const { animals, you, phase } = turn.view;
  const hosts = animals.filter(({ seat }) => (seat === you) !== (playedOn === 'opponent'));
  if (hosts.some(({ id }) => isAllowed(putCard(turn, held, id)))) return { held };
  const isStart = hosts.some(({ id }) => id === animal) && phase === 'development';
  if (!isStart || turn.moves.length === 0) return attempt(turn, move);
  const key =
    playedOn === 'opponent' ? 'evolution.prompt.noOpponentsPartner' : 'evolution.prompt.noPartner';
  return { refusal: message(key, { trait: traitName(trait) }) };
}
