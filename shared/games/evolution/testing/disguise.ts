import { pick } from '../../../engine/core/random.ts';
import { deckOf } from '../sets/all-cards.ts';

const CARD_FIELDS = ['card', 'cards', 'hand', 'deck'];

/** A state or an event, with every card that the viewer has not seen changed to one of `cards`. */
export function disguised(whole, viewer, random, cards = deckOf(['base'])) {
  function change(value, holder?, field?) {
    if (typeof value === 'string' && CARD_FIELDS.includes(field)) {
      return holder === viewer ? value : pick(cards, random);
    }
    if (Array.isArray(value)) {
      return value.map((item, index) => change(item, field === 'players' ? index : holder, field));
    }
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [
        name,
        name === 'card' && value.faceUp
          ? part
          : change(part, value.by ?? value.seat ?? holder, name),
      ]),
    );
  }
  return change(whole);
}
