import manifest from '../../package.json' with { type: 'json' };
import type { Overview } from '../../shared/api/routes/host.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import type { Context } from '../context.ts';
import { LIST_INDEX } from '../store/definition.ts';
import { END_OF_TIME, listDue } from '../store/due.ts';
import { backfillSlot } from '../store/hosts.ts';
import { OPEN_REPORTS } from '../store/reports.ts';
import { listRosterRows } from '../store/roster.ts';
import { load } from '../store/update.ts';
import { LONGEST_GAP, uptimeSlot } from '../store/uptime.ts';
import { loadSignUpRule } from './sign-up-rule.ts';

// The counts are of index rows that exist anyway, so no move or sign-up pays for a counter.

const MOST_COUNTED = 1000;
/** The worker's alarm on AWS goes off at the same age. */
const OVERDUE_AFTER = 10 * MINUTE;

const countOf = ({ length }: unknown[]) => ({
  count: Math.min(length, MOST_COUNTED),
  more: length > MOST_COUNTED,
});

export async function readOverview(context: Context): Promise<Overview> {
  const { table } = context;
  const limit = MOST_COUNTED + 1;
  const [uptime, due, players, reports, backfill, { rule }] = await Promise.all([
    load(table, uptimeSlot),
    listDue(table, END_OF_TIME, limit),
    listRosterRows(table, undefined, limit),
    table.queryIndex(LIST_INDEX, OPEN_REPORTS, { limit }),
    load(table, backfillSlot),
    loadSignUpRule(context),
  ]);
  const now = context.now();
  const overdue = due.filter(({ dueAt }) => dueAt < now - OVERDUE_AFTER).length;
  return {
    version: manifest.version,
    worker: {
      healthy: !!uptime && now - uptime.beatAt <= LONGEST_GAP && overdue === 0,
      lastRunAt: uptime ? new Date(uptime.beatAt).toISOString() : null,
      overdue,
    },
    players: countOf(players),
    unfinishedGames: countOf(due.filter(({ sk }) => sk === 'game')),
    openReports: countOf(reports),
    listsAllPlayers: backfill?.dueAt === null,
    signUp: rule,
  };
}
