import { challengesTo, seatsOf, waitingFor } from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import { HOUR, MINUTE } from '../../shared/engine/time.ts';
import { deliverySlot, type Delivery } from '../store/deliveries.ts';
import { loadGame } from '../store/games.ts';
import { loadReceivers, type StoredReceiver } from '../store/receivers.ts';
import type { Table } from '../store/table.ts';
import { update } from '../store/update.ts';
import { finishLater, type WorkContext } from '../work/job.ts';
import { attempt, type Outcome } from './attempt.ts';
import { noteOutcome } from './health.ts';
import type { Notice } from './notice.ts';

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

export async function tendDelivery(context: WorkContext, id: string): Promise<void> {
  const { table, job } = context;
  const slot = deliverySlot(id);
  // Booking the next attempt first keeps a second worker off this one, and outlives a kill.
  let booked: Delivery | undefined;
  const delivery = await update(table, slot, (stored) => {
    if (!stored || stored.dueAt > context.now()) return stored;
    const attempts = stored.attempts + 1;
    return (booked = { ...stored, attempts, dueAt: context.now() + pauseAfter(attempts) });
  });
  if (!delivery || delivery !== booked) return;

  const { notice, receiverId } = delivery;
  const receiver = (await loadReceivers(table, notice.playerId)).find(
    ({ id }) => id === receiverId,
  );
  if (!receiver?.enabled || !(await isStillNews(table, notice))) return table.delete(slot.key);
  const outcome = attempt(context, receiver.target, notice, job?.signal);
  await finishLater(context, settle(context, delivery, receiver, outcome));
}

/** Ends an attempt at a delivery that is in the queue, where a failure leaves it. */
export async function settle(
  context: WorkContext,
  { id, notice, attempts }: Delivery,
  receiver: StoredReceiver,
  pending: Promise<Outcome>,
): Promise<void> {
  const outcome = await pending;
  const hasFailed = outcome.result === 'failed';
  if (hasFailed && context.job?.signal.aborted) return;
  if (!hasFailed || attempts > PAUSES.length) await context.table.delete(deliverySlot(id).key);
  await noteOutcome(context, notice.playerId, receiver, outcome);
}

/** A call to act is not, once the player has answered it. */
async function isStillNews(table: Table, notice: Notice): Promise<boolean> {
  const { type, playerId } = notice;
  if (type === 'joined' || type === 'ended') return true;
  const game = (await loadGame(table, notice.game.id))?.game;
  if (!game || isOver(game)) return false;
  if (type === 'challenge') return challengesTo(game, playerId).length > 0;
  const awaited = seatsOf(game, playerId).filter((seat) => waitingFor(game).includes(seat));
  // A reminder is about one deadline, which a new turn, a holiday or more time replaces.
  return awaited.some(
    (seat) => type === 'turn' || game.seats[seat]?.deadline === notice.game.deadline,
  );
}
