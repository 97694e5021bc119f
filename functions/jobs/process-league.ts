import { DAY, type Period } from '../../shared/engine/clocks/time.ts';
import { openFixtures } from '../../shared/leagues/league.ts';
import { withOutageForgiven } from '../../shared/leagues/schedule.ts';
import { announce } from '../leagues/announce.ts';
import { withLapse } from '../leagues/change.ts';
import { settle, SETTLING_MS, withUnsettled } from '../leagues/settle.ts';
import { checkTime, leagueSlot, type StoredLeague } from '../store/leagues.ts';
import { update } from '../store/update.ts';
import type { JobContext } from './job.ts';

/**
 * Finishes what a request left undone. Once a day it also compares every open game with the league,
 * since a restored backup may hold the two as they were at different moments.
 */
export async function processLeague(context: JobContext, id: string): Promise<void> {
  const stored = await update(context.table, leagueSlot(id), (found) => {
    const now = context.now();
    if (!found || (checkTime(found) ?? Infinity) > now) return found && withLapse(found, now);
    return withUnsettled({ ...found, checkedAt: now }, openFixtures(found.league), now);
  });
  if (stored) await settle(context, stored, SETTLING_MS.whole);
  await announce(context, id);
}

/** An outage has moved its games' deadlines, and may have been a restore, so they are checked at once. */
export function afterOutages(stored: StoredLeague, outages: Period[], now: number): StoredLeague {
  if (stored.league.status === 'running') return { ...stored, checkedAt: now - DAY };
  const league = outages.reduce(withOutageForgiven, stored.league);
  return league === stored.league ? stored : { ...stored, league };
}
