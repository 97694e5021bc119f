import { withClockPutBack, withOutageMadeUp } from '../../shared/engine/clocks/deadlines.ts';
import { DAY, isAhead, type Period } from '../../shared/engine/clocks/time.ts';
import { withSeats } from '../../shared/engine/core/game.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { closingTime } from './due-time.ts';

// A server's clock that jumps ahead looks like an outage, and leaves times in the future when it
// is put right. Both repairs are harmless to repeat, and return the same game if it needs none.

const LONG_OUTAGE = 7 * DAY;

export const withOutagesMadeUp = (stored: StoredGame, outages: Period[]) =>
  outages.reduce(
    (game, outage) => withIdleTimeForgiven(withClocksMadeUp(game, outage), outage),
    stored,
  );

function withClocksMadeUp(stored: StoredGame, outage: Period): StoredGame {
  const game = withSeats(stored.game, (seat) => withOutageMadeUp(seat, stored.game.clock, outage));
  return game === stored.game ? stored : { ...stored, game };
}

/** Idle time is counted afresh after a long outage, and after one in which it would have run out. */
function withIdleTimeForgiven(stored: StoredGame, { from, until }: Period): StoredGame {
  const closesAt = closingTime(stored);
  if (closesAt === null) return stored;
  if (until - from < LONG_OUTAGE && (closesAt <= from || closesAt > until)) return stored;
  const { game, touchedAt, waitingSince = game.createdAt } = stored;
  if (game.status === 'waiting')
    return waitingSince < until ? { ...stored, waitingSince: until } : stored;
  return touchedAt < until ? { ...stored, touchedAt: until } : stored;
}

/** Moves every time that lies in the future back to now. */
export function withTimesPutBack(stored: StoredGame, now: number): StoredGame {
  const { touchedAt, waitingSince = stored.game.createdAt, notices, archived } = stored;
  const changes: Partial<StoredGame> = {};
  let game = withSeats(stored.game, (seat) => withClockPutBack(seat, stored.game.clock, now));
  // Histories are keyed by the time of the ending.
  if (!archived && isAhead(game.movedAt, now)) game = { ...game, movedAt: now };
  if (game !== stored.game) changes.game = game;
  if (isAhead(touchedAt, now)) changes.touchedAt = now;
  if (game.status === 'waiting' && isAhead(waitingSince, now)) changes.waitingSince = now;
  if (notices?.some(({ at }) => isAhead(at, now))) {
    changes.notices = notices.map((notice) => ({ ...notice, at: now }));
  }
  return Object.keys(changes).length > 0 ? { ...stored, ...changes } : stored;
}
