import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import type { KindPage, LogLine, Narration } from '../../games/types.ts';
import { who } from './names.ts';
import { moodOf, statusInWords } from './status.ts';

export const leavingWords = (reason: string) =>
  reason === 'resigned' ? 'resigned' : reason === 'timeout' ? 'ran out of time' : 'left';

/** Puts into words the events that every kind of game shares, and leaves the rest to the kind. */
export function narrate(
  event: GameEvent,
  game: Game,
  kind: KindPage,
  events: GameEvent[],
): Narration | null {
  switch (event.type) {
    case 'joined': {
      // The game names only whoever has the seat now.
      const isGone = events
        .slice(event.number)
        .some((later) => later.type === 'vacated' && later.seat === event.seat);
      return { text: `${isGone ? 'Somebody' : who(game, event.seat)} joined.`, sound: 'honk' };
    }
    case 'vacated':
      return { text: 'A seat is free again.' };
    case 'left':
      return { text: `${who(game, event.seat)} ${leavingWords(event.reason)}.` };
    case 'ended':
      return { text: statusInWords(game), sound: moodOf(game) === 'crowned' ? 'fanfare' : 'sigh' };
    default:
      return kind.narrate(event, game);
  }
}

/** A line for each of the `shown` events that is worth one. */
export const logOf = (shown: GameEvent[], game: Game, kind: KindPage, events = shown): LogLine[] =>
  shown.flatMap((event) => {
    const text = narrate(event, game, kind, events)?.text;
    return text ? [{ number: event.number, text }] : [];
  });
