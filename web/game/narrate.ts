import type { Game, GameEvent } from '../../shared/api/client/index.ts';
import type { KindPage, Narration } from '../games/contract.ts';
import { who } from './names.ts';
import { leavingWords, moodOf, standingOf } from './standing.ts';

/** Puts into words the events that every kind of game shares, and leaves the rest to the kind. */
export function narrate(event: GameEvent, game: Game, kind: KindPage): Narration | null {
  switch (event.type) {
    case 'joined':
      return { text: `${who(game, event.seat)} joined.`, sound: 'honk' };
    case 'vacated':
      return { text: 'A seat is free again.' };
    case 'left':
      return { text: `${who(game, event.seat)} ${leavingWords(event.reason)}.` };
    case 'ended':
      return { text: standingOf(game), sound: moodOf(game) === 'crowned' ? 'fanfare' : 'sigh' };
    default:
      return kind.narrate(event, game);
  }
}
