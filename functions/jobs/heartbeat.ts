import { isAhead, type Period } from '../../shared/engine/clocks/time.ts';
import { withOutagesMadeUp, withTimesPutBack } from '../games/time-limits.ts';
import { describeError } from '../log.ts';
import { pauseAfter } from '../notify/retry.ts';
import type { Context } from '../context.ts';
import { deliverySlot } from '../store/deliveries.ts';
import { END_OF_TIME, listDue } from '../store/due.ts';
import { gameSlot } from '../store/games.ts';
import { leagueSlot } from '../store/leagues.ts';
import { backfillSlot } from '../store/hosts.ts';
import { playerSlot } from '../store/players.ts';
import { update } from '../store/update.ts';
import { uptimeSlot, withBeat } from '../store/uptime.ts';
import { afterOutages } from './process-league.ts';

const AT_ONCE = 10;

/**
 * Notes that the server is up. If it was not, every running clock gets the lost time back. If the
 * server's clock has been put back, so is all work that waits for a time in the future.
 */
export async function noteHeartbeat(context: Context): Promise<void> {
  const { table, now } = context;
  const { outages, madeUpUntil } = await update(table, uptimeSlot, (last) => withBeat(last, now()));
  const latest = outages.at(-1);
  if (!latest || latest.until <= madeUpUntil) return;

  await repairEverything(context, outages);
  await update(table, uptimeSlot, (uptime) => uptime && { ...uptime, madeUpUntil: latest.until });
}

/** So that deadlines read right at once. A game missed here is put right before it can time out. */
async function repairEverything(context: Context, outages: Period[]): Promise<void> {
  const items = await listDue(context.table, END_OF_TIME);
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const batch = items
      .slice(start, start + AT_ONCE)
      .map(({ pk }) =>
        repair(context, pk, outages).catch((error: unknown) =>
          context.log({ level: 'error', item: pk, error: describeError(error) }),
        ),
      );
    await Promise.all(batch);
  }
}

async function repair({ table, now }: Context, partitionKey: string, outages: Period[]) {
  const [type, id = ''] = partitionKey.split('#');
  if (type === 'game') {
    // In this order, since the clock can be put right while its jump is still being made up.
    await update(
      table,
      gameSlot(id),
      (stored) => stored && withTimesPutBack(withOutagesMadeUp(stored, outages), now()),
    );
  } else if (type === 'league') {
    await update(table, leagueSlot(id), (stored) => stored && afterOutages(stored, outages, now()));
  } else if (type === 'player') {
    await update(table, playerSlot(id), (player) =>
      player?.spreading && isAhead(player.spreading.since, now())
        ? { ...player, spreading: { ...player.spreading, since: now() } }
        : player,
    );
  } else if (type === 'server') {
    await update(table, backfillSlot, (backfill) =>
      backfill?.dueAt && isAhead(backfill.dueAt, now()) ? { ...backfill, dueAt: now() } : backfill,
    );
  } else if (type === 'delivery') {
    await update(table, deliverySlot(id), (delivery) =>
      delivery && isAhead(delivery.dueAt - pauseAfter(delivery.attempts), now())
        ? { ...delivery, dueAt: now() }
        : delivery,
    );
  }
}
