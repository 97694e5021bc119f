import type { GameEvent, GameSummary } from '../../../shared/api/client/index.ts';
import { inWords } from '../../../shared/messages/english.ts';
import { who } from './names.ts';
import { leavingWords } from './narrate.ts';

const ENDINGS: Record<string, string> = {
  cancelled: 'It was called off.',
  declined: 'The challenge was declined.',
  lapsed: 'The invitation went unanswered.',
  abandoned: 'Nobody had played for months.',
  timeout: 'Time ran out with no move made.',
  'move-limit': 'The game reached its limit of moves.',
};

/** Why it ended, for the reasons that every kind of game shares. */
export function endingOf(game: GameSummary, events: GameEvent[] = []): string {
  const reason = game.ending?.reason ?? '';
  // Others may have left earlier, for reasons of their own.
  const leavers = events.flatMap((event) =>
    event.type === 'left' && event.reason === reason ? [event.seat] : [],
  );
  // "You" comes first, for its capital letter.
  const names = leavers
    .sort((a, b) => Number(b === game.you) - Number(a === game.you))
    .map((seat) => who(game, seat));
  return game.status === 'finished' && leavers.length > 0
    ? `${inWords(names)} ${leavingWords(reason)}.`
    : (ENDINGS[reason] ?? 'The game is over.');
}
