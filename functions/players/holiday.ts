import { DAY, isAhead, type Period } from '../../shared/engine/clocks/time.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import type { StoredPlayer } from '../store/players.ts';

const YEAR = 365 * DAY;

export function currentHoliday({ holidays }: StoredPlayer, now: number): Period | undefined {
  const latest = holidays?.at(-1);
  return latest && latest.until > now && !isAhead(latest.from, now) ? latest : undefined;
}

/** A day that has begun counts whole. */
export function holidayDaysLeft(player: StoredPlayer, now: number): number {
  const days = thisYear(player, now).map(({ from, until }) => Math.ceil((until - from) / DAY));
  return days.reduce((left, used) => left - used, LIMITS.holidayDaysAYear as number);
}

export function onHoliday(player: StoredPlayer, days: number, now: number): StoredPlayer {
  if (currentHoliday(player, now)) {
    throw problem('on-holiday', message('problems.clock.onHoliday'));
  }
  const left = holidayDaysLeft(player, now);
  if (days > left) {
    const most = LIMITS.holidayDaysAYear;
    throw problem('no-holiday-left', message('problems.clock.noHolidayLeft', { most, left }));
  }
  const holidays = [...thisYear(player, now), { from: now, until: now + days * DAY }];
  return { ...player, holidays };
}

export function backFromHoliday(player: StoredPlayer, now: number): StoredPlayer {
  const current = currentHoliday(player, now);
  if (!current) return player;
  const holidays = player.holidays?.with(-1, { from: current.from, until: now });
  return { ...player, holidays };
}

const thisYear = ({ holidays = [] }: StoredPlayer, now: number) =>
  holidays.filter(({ from, until }) => until > now - YEAR && !isAhead(from, now));
