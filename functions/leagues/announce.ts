import type { NoticeType } from '../../shared/api/notice-types.ts';
import type { Happening, League } from '../../shared/leagues/league.ts';
import type { JobContext } from '../jobs/job.ts';
import {
  describeLeagueNotice,
  playersToTell,
  type PendingLeagueNotice,
} from '../notify/league-notice.ts';
import { sendNotice } from '../notify/send.ts';
import { derivedId } from '../secrets.ts';
import { withBatchTaken, type Batch } from '../store/league-news.ts';
import { leagueSlot, type StoredLeague } from '../store/leagues.ts';
import { loadReceivers } from '../store/receivers.ts';
import { update } from '../store/update.ts';

/** A league's new games send no notices of their own, so its notice is their call to move. */
const STANDS_FOR: Partial<Record<Happening['type'], NoticeType>> = {
  start: 'turn',
  round: 'turn',
  replay: 'turn',
  nudge: 'reminder',
};

/**
 * Tells a league's players and its chat what has happened. The news is taken first, so that a second
 * worker leaves it alone, and is let go only once sent, so that a worker's death loses none.
 */
export async function announce(context: JobContext, id: string): Promise<void> {
  const { table } = context;
  let taken: StoredLeague | undefined;
  const stored = await update(table, leagueSlot(id), (found) => {
    // Nobody is called to games that have yet to be made.
    if (!found || found.unsettled) return found;
    const told = withBatchTaken(found.league, found.told, context.now());
    return told ? (taken = { ...found, told }) : found;
  });
  const batch = stored?.told?.sending;
  if (!stored || stored !== taken || !batch) return;

  const { league } = stored;
  const notices = [...noticesIn(league, batch), ...(await postIn(context, league, batch))];
  await Promise.all(
    notices.map(async (pending) => {
      const notice = await describeLeagueNotice(context, pending, stored);
      if (notice) await sendNotice(context, notice);
    }),
  );
  await update(table, leagueSlot(id), (latest) =>
    latest?.told?.sending?.takenAt === batch.takenAt && latest.told.sending.upTo === batch.upTo
      ? { ...latest, told: { ...latest.told, sending: undefined } }
      : latest,
  );
}

function noticesIn(league: League, { playersAfter, upTo }: Batch): PendingLeagueNotice[] {
  return league.log
    .filter(({ number }) => number > playersAfter && number <= upTo)
    .flatMap((news) =>
      playersToTell(league, news).map((playerId) => ({
        id: derivedId(playerId, `league ${league.id} ${news.number} ${news.at}`),
        type: 'league',
        standsFor: STANDS_FOR[news.type],
        playerId,
        at: news.at,
        game: null,
        leagueId: league.id,
        after: news.number - 1,
        upTo: news.number,
      })),
    );
}

/** One post at most, however much has happened. */
async function postIn(
  { table }: JobContext,
  { id: leagueId, organiser }: League,
  { chatAfter: after, upTo, isDigest, at }: Batch,
): Promise<PendingLeagueNotice[]> {
  if (after === undefined) return [];
  // A digest reads every running game, which is not worth it if nobody listens.
  const [chat] = await loadReceivers(table, organiser.id, leagueId);
  if (!chat?.enabled) return [];
  const id = derivedId(leagueId, `post ${upTo} ${at}`);
  const playerId = organiser.id;
  return [{ id, type: 'post', playerId, at, game: null, leagueId, after, upTo, isDigest }];
}
