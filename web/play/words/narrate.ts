import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import type { KindPage, LogLine, Narration } from '../../games/types.ts';
import { t } from '../../language/t.ts';
import { leavingInWords } from './ending.ts';
import { actor } from './names.ts';
import { moodOf, statusInWords } from './status.ts';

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
      const text = isGone
        ? t('play.log.somebodyJoined')
        : t('play.log.joined', actor(game, event.seat));
      return { text, sound: 'honk' };
    }
    case 'vacated':
      return { text: t('play.log.vacated') };
    case 'left':
      return { text: leavingInWords(game, [event.seat], event.reason) };
    case 'ended':
      return {
        // A headline has no full stop, and a line of the log needs one.
        text: statusInWords(game).replace(/[^!.]$/, '$&.'),
        sound: moodOf(game) === 'crowned' ? 'fanfare' : 'sigh',
      };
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
