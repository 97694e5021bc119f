import { HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { stillHolds } from '../games/pending-notices.ts';
import { finishLater, type JobContext } from '../jobs/job.ts';
import { deliverySlot, type Delivery } from '../store/deliveries.ts';
import { loadGame } from '../store/games.ts';
import { loadLeague } from '../store/leagues.ts';
import { loadReceivers, type StoredReceiver } from '../store/receivers.ts';
import { unreadSlot } from '../store/unread-chat.ts';
import { load, update } from '../store/update.ts';
import { attempt, type Outcome } from './attempt.ts';
import { languageFor } from './language.ts';
import { describeLeagueNotice } from './league-notice.ts';
import { chatFor, describeNotice, wants, type AnyNotice, type QueuedNotice } from './notice.ts';
import { noteOutcome, pauseLeft } from './receiver-health.ts';

/** The pause after each failed attempt but the last. */
export const PAUSES = [
  5000,
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  6 * HOUR,
  16 * HOUR,
] as const;

export const pauseAfter = (attempts: number) => PAUSES[attempts - 1] ?? Math.max(...PAUSES);

export async function processDelivery(context: JobContext, id: string): Promise<void> {
  const { table, job } = context;
  const slot = deliverySlot(id);
  // The next attempt is scheduled first, so a second worker skips this one and a crash loses none.
  let booked: Delivery | undefined;
  const delivery = await update(table, slot, (stored) => {
    if (!stored || stored.dueAt > context.now()) return stored;
    const attempts = stored.attempts + 1;
    return (booked = { ...stored, attempts, dueAt: context.now() + pauseAfter(attempts) });
  });
  if (!delivery || delivery !== booked) return;

  const receivers = await loadReceivers(table, delivery.notice.playerId, chatFor(delivery.notice));
  const receiver = receivers.find(
    (one) => one.id === delivery.receiverId && wants(one, delivery.notice),
  );
  const notice = receiver && (await refreshed(context, delivery.notice));
  if (!notice) return table.delete(slot.key);
  const pause = pauseLeft(receiver, context.now());
  if (pause > 0) {
    // Waiting uses up no attempt.
    const postponed = {
      ...delivery,
      attempts: delivery.attempts - 1,
      dueAt: context.now() + pause,
    };
    return void (await update(table, slot, (stored) => stored && postponed));
  }
  const language = await languageFor(context, notice.playerId, [receiver]);
  const outcome = attempt(context, receiver.target, notice, language, job?.signal);
  await finishLater(context, finishAttempt(context, delivery, receiver, outcome));
}

/** Removes a queued delivery, unless it failed and has attempts left. */
export async function finishAttempt(
  context: JobContext,
  { id, notice, attempts }: Delivery,
  receiver: StoredReceiver,
  pending: Promise<Outcome>,
): Promise<void> {
  const outcome = await pending;
  const hasFailed = outcome.result === 'failed';
  if (hasFailed && context.job?.signal.aborted) return;
  if (!hasFailed || attempts > PAUSES.length) await context.table.delete(deliverySlot(id).key);
  await noteOutcome(context, notice, receiver, outcome);
}

/** The notice with today's names, or nothing if it is no longer news. */
async function refreshed(
  context: JobContext,
  notice: QueuedNotice,
): Promise<AnyNotice | undefined> {
  const { table, now } = context;
  if ('leagueId' in notice) {
    const stored = await loadLeague(table, notice.leagueId);
    return stored && describeLeagueNotice(context, notice, stored);
  }
  if (notice.type === 'host') return notice;
  const { type, playerId } = notice;
  const game = (await loadGame(table, notice.game.id))?.game;
  if (!game || !stillHolds(notice, game, now())) return undefined;
  if (type === 'chat' && !(await load(table, unreadSlot(playerId, game.id)))) return undefined;
  const { opponents, deadline } = describeNotice(notice, game).game;
  // A reminder is about one deadline, which a new turn, a holiday or more time replaces.
  if (type === 'reminder' && deadline !== notice.game.deadline) return undefined;
  return { ...notice, game: { ...notice.game, opponents } };
}
