import { pick } from '../../../engine/core/random.ts';
import { ALL_CARDS } from '../sets/all-cards.ts';

const CARD_FIELDS = ['card', 'cards', 'hand', 'deck'];

/** A state or an event, with every card changed that the viewer has not held. */
export function disguised(value, viewer, random, holder?, field?) {
  if (typeof value === 'string' && CARD_FIELDS.includes(field)) {
    return holder === viewer ? value : pick(ALL_CARDS, random);
  }
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      disguised(item, viewer, random, field === 'players' ? index : holder, field),
    );
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [
      name,
      disguised(part, viewer, random, value.by ?? value.seat ?? holder, name),
    ]),
  );
}
