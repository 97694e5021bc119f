import {
  hasPaidForTurn,
  withClockPutBack,
  withHoliday,
  withOutageMadeUp,
  withOutagesRefunded,
} from '../../shared/engine/clocks/deadlines.ts';
import { DAY, isAhead, type Period } from '../../shared/engine/clocks/time.ts';
import { enforceDeadlines, overdueSeats } from '../../shared/engine/clocks/timeouts.ts';
import { seatsWhere, withSeats, type Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { cancel } from '../../shared/engine/core/steps.ts';
import { newMoveContext, type Context } from '../context.ts';
import { loadPlayer } from '../store/players.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { LONGEST_GAP, readOutages } from '../store/uptime.ts';
import { closingTime } from './due-time.ts';
import { withGame } from './pending-notices.ts';

/**
 * Lets time act on a game: deadlines, lapsed invitations, neglect. Every write does this first, so
 * nothing depends on the worker being prompt. It reads nothing unless some time has run out.
 */
export async function applyTimeLimits(context: Context, found: StoredGame): Promise<StoredGame> {
  const now = context.now();
  const stored = withTimesPutBack(found, now);
  const isToClose = (candidate: StoredGame) => (closingTime(candidate) ?? Infinity) <= now;
  if (!isToClose(stored) && overdueSeats(stored.game, now).length === 0) return stored;

  const madeUp = withOutagesMadeUp(stored, await readOutages(context.table, now));
  const game = await withLatestHolidays(context, madeUp.game, now);
  const timedOut = enforceDeadlines(game, { ...newMoveContext(context), now });
  const reason = game.status === 'waiting' ? 'lapsed' : 'abandoned';
  const settled = timedOut === game && isToClose(madeUp) ? cancel(game, reason, now) : timedOut;
  return withGame(madeUp, settled, { now });
}

/**
 * A move can come before the worker has made up an outage, which must not count against the mover's
 * total. Only a turn that has ended is looked at, so that a secret move changes no time.
 */
export async function refundOutages(context: Context, old: Game, game: Game): Promise<Game> {
  const { clock } = game;
  const now = context.now();
  const paid = seatsWhere(
    old,
    (data, seat) =>
      hasPaidForTurn(data, at(game.seats, seat)) && now - (data.runningSince ?? now) > LONGEST_GAP,
  );
  if (!clock || paid.length === 0) return game;
  const outages = await readOutages(context.table, now);
  return withSeats(game, (after, seat) =>
    paid.includes(seat)
      ? withOutagesRefunded({ before: at(old.seats, seat), after }, clock, outages, now)
      : after,
  );
}

/** A holiday that began just before the deadline may not have reached this game yet. */
async function withLatestHolidays({ table }: Context, game: Game, now: number): Promise<Game> {
  const holidays = new Map<number, Period | undefined>();
  for (const seat of overdueSeats(game, now)) {
    const { holder } = at(game.seats, seat);
    const player = holder.type === 'person' ? await loadPlayer(table, holder.id) : undefined;
    holidays.set(seat, player?.holidays?.at(-1));
  }
  return withSeats(game, (data, seat) => {
    const holiday = holidays.get(seat);
    return holiday ? withHoliday(data, game.clock, holiday) : data;
  });
}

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
