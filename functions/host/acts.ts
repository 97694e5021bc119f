import type { Actor, Context } from '../context.ts';
import { withinRequest } from '../jobs/job.ts';
import type { HostNotice } from '../notify/notice.ts';
import { sendNotice } from '../notify/send.ts';
import { idForNew } from '../players/change.ts';
import { keyReused } from '../receipts.ts';
import { newId } from '../secrets.ts';
import { actSlot, ownActSlot, type ActWords, type StoredAct } from '../store/host-log.ts';
import { playerSlot } from '../store/players.ts';
import { update } from '../store/update.ts';

/** Who is acting, and the id that their act gets in the log. */
export interface Authority extends Pick<StoredAct, 'hostId' | 'request'> {
  actId: string;
}

export const asHost = (actor: Actor): Authority => ({
  hostId: actor.player.id,
  actId: idForNew('host-act', actor),
  request: actor.write.request,
});

/** Whoever can write to the table, as `lawns admin` does. */
export const asOwner = (): Authority => ({ hostId: null, actId: newId() });

type Subject = Pick<StoredAct, 'playerIds' | 'gameId' | 'sharedGames'>;

interface Plan {
  type: StoredAct['type'];
  /** Refuses the act, or says whom it concerns. Null means that there is nothing to do. */
  check(): Promise<Subject | null>;
  /** Harmless to repeat. It ends with `tell`, if its players are to hear of it. */
  carryOut(act: StoredAct): Promise<unknown>;
}

/**
 * The entry is logged first, so that no failure can leave an act out of the log. A repeat finishes
 * an act that was cut short, and leaves a finished one alone, whatever has happened since.
 */
export async function act({ table, now }: Context, by: Authority, plan: Plan): Promise<void> {
  const { actId: id, ...author } = by;
  const slot = actSlot(id);
  const entry = await update(table, slot, async (earlier) => {
    if (earlier) return earlier;
    const subject = await plan.check();
    return subject ? { id, type: plan.type, at: now(), ...author, ...subject } : undefined;
  });
  if (entry && entry.request !== by.request) throw keyReused();
  if (!entry || entry.isDone) return;
  await plan.carryOut(entry);
  await update(table, slot, (stored) => stored && { ...stored, isDone: true as const });
}

/** Leaves the API's Lambda most of its ten seconds. */
const NOTICE_TIMEOUT_MS = 3000;

/** Puts the act in each player's own list, which their page shows, and sends them a notice. */
export async function tell(context: Context, entry: StoredAct, words: ActWords = {}) {
  const { id, type, at } = entry;
  for (const playerId of entry.playerIds) {
    await keepCopy(context, playerId, entry, words);
    // A voided game sends its own notices.
    if (type === 'void' || type === 'sign-up' || type === 'close-report') continue;
    const notice: HostNotice = { id, type: 'host', act: type, playerId, at, game: null };
    // Not left to the worker: by then the account may be gone, or in the hands of a link's holder.
    await withinRequest(context, NOTICE_TIMEOUT_MS, (brief) => sendNotice(brief, notice));
  }
}

async function keepCopy({ table }: Context, playerId: string, entry: StoredAct, words: ActWords) {
  const slot = ownActSlot(playerId, entry);
  await update(table, slot, (copy) => copy ?? { ...entry, ...words });
  const player = await update(table, playerSlot(playerId), (stored) =>
    stored && (stored.hostActedAt ?? 0) < entry.at ? { ...stored, hostActedAt: entry.at } : stored,
  );
  // Their deletion may have swept their items before the copy was written.
  if (!player || player.deleted) await table.delete(slot.key);
}
