import { reminderTime } from '../../shared/engine/clocks/deadlines.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { timeoutTime, unreportedDeadline } from '../../shared/engine/clocks/timeouts.ts';
import { waitingFor, type Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { earliest } from '../store/due.ts';
import type { StoredGame } from '../store/stored-game.ts';

const INVITATIONS_LAPSE_AFTER = 30 * DAY;
const NEGLECTED_AFTER = 90 * DAY;
/** A client carries on a run of computer moves at once. The worker does if the client has gone. */
const COMPUTER_PAUSE_MS = 30_000;

/** When the worker next has something to do for this game, if ever. */
export function dueTime(stored: StoredGame): number | null {
  const { game, notices = [], archived } = stored;
  return earliest([
    ...notices.map(({ at }) => at),
    ...game.seats.map((seat) => reminderTime(seat, game.clock)),
    ...game.seats.map(unreportedDeadline),
    timeoutTime(game),
    closingTime(stored),
    waitsForComputer(game) ? game.movedAt + COMPUTER_PAUSE_MS : null,
    isOver(game) && !archived ? game.movedAt : null,
  ]);
}

export function closingTime({ game, touchedAt, waitingSince }: StoredGame): number | null {
  if (game.status === 'waiting') return (waitingSince ?? game.createdAt) + INVITATIONS_LAPSE_AFTER;
  return game.status === 'active' ? Math.max(touchedAt, game.movedAt) + NEGLECTED_AFTER : null;
}

const waitsForComputer = (game: Game) =>
  game.status === 'active' &&
  waitingFor(game).some((seat) => game.seats[seat]?.holder.type === 'bot');
