import { withHoliday } from '../../shared/engine/clocks/deadlines.ts';
import type { Period } from '../../shared/engine/clocks/time.ts';
import { enforceDeadlines, overdueSeats } from '../../shared/engine/clocks/timeouts.ts';
import { withSeats, type Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { cancel } from '../../shared/engine/core/steps.ts';
import type { Context } from '../context.ts';
import { loadPlayer } from '../store/players.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { readOutages } from '../store/uptime.ts';
import { closingTime } from './due-time.ts';
import { newMoveContext } from './move-context.ts';
import { withOutagesMadeUp, withTimesPutBack } from './outages.ts';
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
