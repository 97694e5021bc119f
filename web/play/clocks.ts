import { isOver, type GameSummary } from '../../shared/api/client/index.ts';
import type { GameSeat } from '../../shared/api/game.ts';
import { t } from '../language/t.ts';
import { timeLeft } from '../ui/time.ts';
import { seatsWhere } from './seats.ts';

/** The player's own running clock, or else the one nearest its end. */
function mostPressing(game: GameSummary): GameSeat | undefined {
  const running = isOver(game) ? [] : game.seats.filter(({ deadline }) => deadline);
  const own = running.filter((seat) => game.yourSeats.includes(game.seats.indexOf(seat)));
  return (own.length > 0 ? own : running).sort(
    (a, b) => Date.parse(a.deadline ?? '') - Date.parse(b.deadline ?? ''),
  )[0];
}

export const deadlineOf = (game: GameSummary) => mostPressing(game)?.deadline;

export const isOnHoliday = ({ holidayUntil }: GameSeat, now: number) =>
  Date.parse(holidayUntil ?? '') > now;

/** What the clock that matters most says, if one is running. */
export function timeOf(game: GameSummary, now: number): string | undefined {
  const seat = mostPressing(game);
  if (!seat?.deadline) return undefined;
  const isPaused = isOnHoliday(seat, now) && Date.parse(seat.deadline) > now;
  return isPaused ? t('play.bar.onHoliday') : timeLeft(seat.deadline, now);
}

export const overdueSeats = (game: GameSummary, now: number) =>
  isOver(game) ? [] : seatsWhere(game, ({ deadline }) => Date.parse(deadline ?? '') <= now);
