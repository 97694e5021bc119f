import { RECEIVER_LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { newId } from '../secrets.ts';
import type { Context } from '../context.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { receiversSlot, type StoredReceivers, type StoredTest } from '../store/receivers.ts';
import { update } from '../store/update.ts';
import { attempt } from './attempt.ts';
import { afterOutcome } from './receiver-health.ts';
import { presentReceiver, receiverOf, withReceiverChanged, type Owner } from './receivers.ts';

const TESTS: RateLimit = {
  name: 'test-notices',
  most: RECEIVER_LIMITS.testsAnHour,
  windowSeconds: 60 * 60,
  explanation: message('problems.limits.tests', { most: RECEIVER_LIMITS.testsAnHour }),
};

const NO_ANSWER = message('deliveries.noAnswerYet');

const NONE: StoredReceivers = { receivers: [], receipts: [] };

/** The receipt is written before the test is sent, so that one key never sends two. */
export async function sendTest(context: Context, owner: Owner, receiverId: string) {
  const { player, write, leagueId } = owner;
  const { table } = context;
  const slot = receiversSlot(player.id, leagueId);
  const id = newId();
  const { inEnglish } = await import('../../shared/messages/in-english.ts');
  const unanswered: StoredTest = {
    id,
    delivered: false,
    detail: inEnglish(NO_ANSWER),
    message: NO_ANSWER,
  };
  let counted: Promise<void> | undefined;

  const begun = await update(table, slot, async (stored = NONE) => {
    receiverOf(stored.receivers, receiverId);
    if (findReceipt(stored.receipts, write)) return stored;
    await (counted ??= countAgainst(context, TESTS, player.id));
    const receipt = { ...receiptFor(write), test: unanswered };
    return { ...stored, receipts: withReceipt(stored.receipts, receipt) };
  });
  const answer = ({ receivers }: StoredReceivers, test = unanswered) => ({
    delivered: test.delivered,
    detail: test.detail,
    ...test.message,
    receiver: presentReceiver(receiverOf(receivers, receiverId)),
  });
  const first = findReceipt(begun.receipts, write)?.test;
  if (first?.id !== id) return answer(begun, first);

  const { target } = receiverOf(begun.receivers, receiverId);
  const notice = { id, type: 'test', playerId: player.id, at: context.now(), game: null } as const;
  const outcome = await attempt(context, target, notice, player.language);
  const test = {
    id,
    delivered: outcome.result === 'delivered',
    detail: outcome.detail,
    message: outcome.message,
  };
  const ended = await update(table, slot, (stored) => {
    const { receivers, receipts } = stored ?? NONE;
    const receiver = afterOutcome(receiverOf(receivers, receiverId), outcome, context.now());
    return {
      receivers: withReceiverChanged(receivers, receiverId, receiver),
      receipts: receipts.map((old) => (old.id === write.id ? { ...old, test } : old)),
    };
  });
  return answer(ended, test);
}
