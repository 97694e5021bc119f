import type { Context } from '../services.ts';
import { NAME_AFTER_DELETION, playerSlot } from '../store/players.ts';
import { update } from '../store/update.ts';
import { startSpreading, toBeSpread } from './spread.ts';

/**
 * Locks the player out at once and resigns their games. The worker then takes their name and their
 * chat out of every game, which their opponents keep, and deletes the rest. False if there is no
 * such player.
 */
export async function deletePlayer(context: Context, id: string): Promise<boolean> {
  const player = await update(context.table, playerSlot(id), (stored) => {
    if (!stored || stored.deleted) return stored;
    const { secret, createdAt } = stored;
    const remains = { id, secret, createdAt, tokens: [], signInHash: null, receipts: [] };
    return toBeSpread(
      { ...remains, name: NAME_AFTER_DELETION, deleted: true },
      context.now(),
      'all',
    );
  });
  if (player) await startSpreading(context, player);
  return player !== undefined;
}
