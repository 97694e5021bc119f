import type { Report } from '../../shared/api/routes/host.ts';
import type { MadeReport } from '../../shared/api/routes/reports.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Actor, Context } from '../context.ts';
import { readOwnGame } from '../games/access.ts';
import { loadLine } from '../games/chat.ts';
import { problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { derivedId } from '../secrets.ts';
import { loadPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { madeReportsSlot, OPEN_REPORTS, reportSlot, type StoredReport } from '../store/reports.ts';
import type { Table } from '../store/table.ts';
import { readTimeline } from '../store/timeline.ts';
import { load, update } from '../store/update.ts';
import { act, type Authority } from './acts.ts';
import { lookUpNames } from './log.ts';

const REPORTS: RateLimit = {
  name: 'report',
  most: LIMITS.reportsADay,
  windowSeconds: 24 * 60 * 60,
  explanation: message('hostProblems.reportLimit', { most: LIMITS.reportsADay }),
};

/** How many of their reports a player's export lists. */
const MADE_REPORTS_KEPT = 100;

type Subject = Pick<StoredReport, 'type' | 'playerId' | 'gameId' | 'text'>;

export async function reportName(context: Context, actor: Actor, id: string): Promise<void> {
  const player = id === actor.player.id ? undefined : await loadPlayer(context.table, id);
  if (!player) {
    throw problem('no-such-player', message('problems.opponent.unknown', { id: quote(id) }));
  }
  await file(context, actor, { type: 'name', playerId: id, text: player.name });
}

export async function reportLine(context: Context, actor: Actor, gameId: string, number: number) {
  await readOwnGame(context, actor.player.id, gameId);
  const line = await loadLine(context.table, gameId, number);
  if (!line?.text || line.playerId === actor.player.id) {
    throw problem('no-such-line', message('hostProblems.noSuchLine'));
  }
  await file(context, actor, { type: 'chat', playerId: line.playerId, gameId, text: line.text });
}

/** One player's reports of the same text are one report, for as long as it is open. */
async function file(context: Context, { player, write }: Actor, subject: Subject): Promise<void> {
  const { table } = context;
  const own = madeReportsSlot(player.id);
  // A late repeat must not open a report that has been closed.
  if (findReceipt((await load(table, own))?.receipts ?? [], write)) return;

  const { type, playerId, gameId } = subject;
  const id = playerId + derivedId(player.secret, `report ${JSON.stringify(subject)}`);
  let counted: Promise<void> | undefined;
  const { at } = await update(table, reportSlot(id), async (open) => {
    if (open) return open;
    await (counted ??= countAgainst(context, REPORTS, player.id));
    return { ...subject, id, at: context.now(), reporterId: player.id };
  });

  const made = { type, at: new Date(at).toISOString(), playerId, gameId };
  const isNoted = (old: MadeReport) =>
    old.at === made.at && old.type === type && old.playerId === playerId && old.gameId === gameId;
  await update(table, own, (stored) => {
    const { reports = [], receipts = [] } = stored ?? {};
    return {
      reports: reports.some(isNoted) ? reports : [...reports, made].slice(-MADE_REPORTS_KEPT),
      receipts: withReceipt(receipts, receiptFor(write)),
    };
  });

  // A deletion of either player may have swept their items before these were written.
  if (!(await loadPlayer(table, playerId))) await table.delete(reportSlot(id).key);
  if (!(await loadPlayer(table, player.id))) await table.delete(own.key);
}

export async function listReports(table: Table, after?: string) {
  const { entries, cursor } = await readTimeline<StoredReport>(table, OPEN_REPORTS, after);
  const named = await lookUpNames(
    table,
    entries.flatMap((one) => [one.playerId, one.reporterId]),
  );
  const reports = entries.map(({ id, type, at, text, playerId, reporterId, gameId }): Report => ({
    id,
    type,
    at: new Date(at).toISOString(),
    text,
    player: named(playerId),
    reporter: named(reporterId),
    gameId,
  }));
  // The worker has yet to delete the words of a player who has just gone.
  return { reports: reports.filter(({ player }) => player.name !== null), cursor };
}

/** The reported player is not told, since they might guess who had reported them. */
export const closeReport = (context: Context, by: Authority, id: string) =>
  act(context, by, {
    type: 'close-report',
    async check() {
      const report = /^[0-9a-z]{32}$/.test(id) && (await load(context.table, reportSlot(id)));
      if (!report) throw problem('no-such-report', message('hostProblems.noSuchReport'));
      return { playerIds: [report.playerId] };
    },
    carryOut: () => context.table.delete(reportSlot(id).key),
  });
