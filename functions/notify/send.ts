import { finishLater, releaseWhile, type JobContext } from '../jobs/job.ts';
import { derivedId } from '../secrets.ts';
import { deliverySlot, type Delivery } from '../store/deliveries.ts';
import { loadReceivers, type StoredReceiver } from '../store/receivers.ts';
import { update } from '../store/update.ts';
import { attempt, ATTEMPT_TIMEOUT_MS } from './attempt.ts';
import { languageFor, speaksToPeople } from './language.ts';
import { followsAnother } from './league-bursts.ts';
import { chatFor, wants, type AnyNotice, type QueuedNotice } from './notice.ts';
import { noteOutcome, pauseLeft } from './receiver-health.ts';
import { PAUSES, finishAttempt } from './retry.ts';

/** How long a receiver may hold up the game that its notice came from. */
const PATIENCE_MS = 1000;

/** Resolves once each of the player's receivers has the notice, or has it queued for a retry. */
export async function sendNotice(context: JobContext, notice: AnyNotice): Promise<void> {
  const all = await loadReceivers(context.table, notice.playerId, chatFor(notice));
  let receivers = all.filter((receiver) => wants(receiver, notice));
  if (receivers.length > 0 && notice.game && (await followsAnother(context, notice))) {
    // A program that keeps score needs every result.
    receivers = receivers.filter(
      ({ target }) => notice.type === 'ended' && !speaksToPeople(target),
    );
  }
  const language = await languageFor(context, notice.playerId, receivers);
  await Promise.all(receivers.map((receiver) => sendTo(context, receiver, notice, language)));
}

async function sendTo(
  context: JobContext,
  receiver: StoredReceiver,
  notice: AnyNotice,
  language?: string,
) {
  const queue = (pause: number, attempts = 1) => {
    const id = derivedId(receiver.id, notice.id);
    const dueAt = context.now() + pause;
    const delivery: Delivery = {
      id,
      notice: withoutNames(notice),
      receiverId: receiver.id,
      attempts,
      dueAt,
    };
    return update(context.table, deliverySlot(id), (stored) => stored ?? delivery);
  };

  const pause = pauseLeft(receiver, context.now());
  if (pause > 0) return void (await queue(pause, 0));

  const pending = attempt(context, receiver.target, notice, language, context.job?.signal);
  const outcome = await releaseWhile(context, within(PATIENCE_MS, pending));
  if (outcome) {
    if (outcome.result === 'failed') await queue(PAUSES[0]);
    return noteOutcome(context, notice, receiver, outcome);
  }
  // The call goes on, so a receiver that is merely slow still gets the notice only once.
  const delivery = await queue(ATTEMPT_TIMEOUT_MS + PAUSES[0]);
  await finishLater(context, finishAttempt(context, delivery, receiver, pending));
}

/** A player may be renamed or deleted before the retry, so it reads the names afresh. */
function withoutNames(notice: AnyNotice): QueuedNotice {
  if (notice.game) return { ...notice, game: { ...notice.game, opponents: [] } };
  if (!('about' in notice)) return notice;
  const { about, ...pending } = notice;
  return pending;
}

function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
