import { isAhead } from '../../shared/engine/clocks/time.ts';
import { staleLeague } from '../../shared/leagues/allowed.ts';
import { belongsToLeague, type League } from '../../shared/leagues/league.ts';
import { cancelled } from '../../shared/leagues/life.ts';
import { lapseTime } from '../../shared/leagues/schedule.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context, Reader } from '../context.ts';
import { queueBySubject } from '../jobs/semaphore.ts';
import { orThrow, problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import { leagueSlot, loadLeague, type StoredLeague } from '../store/leagues.ts';
import { update } from '../store/update.ts';
import { maySeeLeague, noSuchLeague } from './access.ts';
import { presentLeague } from './present.ts';
import { SETTLING_MS, trySettling, withLeague } from './settle.ts';

type Change = (stored: StoredLeague) => StoredLeague | Promise<StoredLeague>;

/** The API's Lambda lives no longer, so whoever was settling games this long ago has stopped. */
const GIVEN_UP_AFTER_MS = 10_000;

/** A local server may get 64 joins at once, which would keep spoiling each other's writes. */
const inTurn = queueBySubject();

/** Every reader and writer sees a league lapse on time, so nothing depends on the worker for it. */
export function withLapse(stored: StoredLeague, now: number): StoredLeague {
  const time = lapseTime(stored.league);
  if (time === null || time > now) return stored;
  return { ...stored, league: cancelled(stored.league, 'lapsed', time) };
}

/** A league that the caller may see. If its games were left unsettled, this carries on with them. */
export async function readLeague(context: Context, reader: Reader, id: string) {
  const now = context.now();
  const stored = await loadLeague(context.table, id);
  if (!stored || !maySeeLeague(stored, reader)) throw noSuchLeague();
  const isGivenUp = (since = now) => since + GIVEN_UP_AFTER_MS < now || isAhead(since, now);
  if (!isGivenUp(stored.unsettled?.since)) return withLapse(stored, now);

  // Of several readers, only the one whose write succeeds carries on.
  let isOurs = false;
  const latest = await update(context.table, leagueSlot(id), (found = stored) => {
    const { unsettled } = found;
    isOurs = isGivenUp(unsettled?.since);
    return isOurs && unsettled ? { ...found, unsettled: { ...unsettled, since: now } } : found;
  });
  return isOurs ? trySettling(context, latest, SETTLING_MS.aside) : latest;
}

/** Makes a change exactly once. `change` throws to refuse, or returns its argument to do nothing. */
export async function changeLeague(context: Context, actor: Actor, id: string, change: Change) {
  const { player, write } = actor;
  if (!isId(id)) throw noSuchLeague();
  context.logFields.league = id;
  const save = () =>
    update(context.table, leagueSlot(id), async (found) => {
      if (!found) throw noSuchLeague();
      if (findReceipt(found.receipts, write)) return found;
      const before = withLapse(found, context.now());
      const after = await change(before);
      if (after === before) return before;
      // The organiser's receipts are kept apart, so that a rush of joins does not push them out.
      const seat = before.league.organiser.id === player.id ? 0 : undefined;
      const receipts = withReceipt(found.receipts, { ...receiptFor(write), seat });
      return withLeague({ ...after, league: before.league, receipts }, after.league, context.now());
    });
  return trySettling(context, await inTurn(id, save), SETTLING_MS.whole);
}

/** Returns the league as the organiser then sees it. */
export async function changeAsOrganiser(
  context: Context,
  actor: Actor,
  id: string,
  change: Change,
) {
  const playerId = actor.player.id;
  const stored = await changeLeague(context, actor, id, (found) => {
    requireOrganiser(found.league, playerId);
    return change(found);
  });
  return presentLeague(context, stored, { playerId });
}

export function requireOrganiser(league: League, playerId: string): void {
  if (!belongsToLeague(league, playerId)) throw noSuchLeague();
  if (league.organiser.id === playerId) return;
  throw problem('not-organiser', message('problems.league.notOrganiser'));
}

/** Refuses a request that names something which the caller saw, and which has changed since. */
export function requireAsSeen<T>(seen: T | undefined, actual: T): void {
  if (seen !== undefined && seen !== actual) orThrow(staleLeague());
}
