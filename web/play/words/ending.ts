import type { GameEvent, GameSummary } from '../../../shared/api/client/index.ts';
import { message } from '../../../shared/messages/message.ts';
import { t } from '../../language/t.ts';
import { isYou, seatName } from './names.ts';

const REASONS = ['cancelled', 'declined', 'lapsed', 'abandoned', 'timeout', 'move-limit'] as const;

/** That these seats have left the game, and how. */
export function leavingInWords(game: GameSummary, seats: number[], reason: string): string {
  const way = reason === 'resigned' || reason === 'timeout' ? reason : 'other';
  const names = seats.filter((seat) => !isYou(game, seat)).map((seat) => seatName(game, seat));
  const sentences = [
    ...(names.length < seats.length ? [message(`play.youLeft.${way}`)] : []),
    ...(names.length > 0 ? [message(`play.left.${way}`, { names, count: names.length })] : []),
  ];
  return t({ sentences });
}

/** Why it ended, for the reasons that every kind of game shares. */
export function endingOf(game: GameSummary, events: GameEvent[] = []): string {
  const reason = game.ending?.reason ?? '';
  // Others may have left earlier, for reasons of their own.
  const leavers = events.flatMap((event) =>
    event.type === 'left' && event.reason === reason ? [event.seat] : [],
  );
  return game.status === 'finished' && leavers.length > 0
    ? leavingInWords(game, leavers, reason)
    : t(`play.endings.${REASONS.find((known) => known === reason) ?? 'other'}`);
}
