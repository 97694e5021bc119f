import { advance } from '../../shared/engine/core/play.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { newMoveContext } from '../games/move-context.ts';
import { withGame, withOverdueNotices, withReminders } from '../games/pending-notices.ts';
import { settle } from '../games/settle.ts';
import { describeNotice } from '../notify/notice.ts';
import { sendNotice } from '../notify/send.ts';
import { gameSlot, type StoredGame } from '../store/games.ts';
import { update } from '../store/update.ts';
import { archive } from './archive.ts';
import type { WorkContext } from './job.ts';

/** Notices are cleared only once sent, so a worker that dies or runs twice repeats them at worst. */
export async function processGame(context: WorkContext, id: string): Promise<void> {
  const slot = gameSlot(id);
  const tended = await update(context.table, slot, (stored) => stored && tend(context, stored));
  const sent = tended?.notices ?? [];
  if (!tended || sent.length === 0) return;

  await Promise.all(sent.map((notice) => sendNotice(context, describeNotice(notice, tended.game))));
  await update(context.table, slot, (stored) => {
    const notices = stored?.notices?.filter(({ id }) => !sent.some((other) => other.id === id));
    if (!stored || notices?.length === stored.notices?.length) return stored;
    return archived(context, { ...stored, notices });
  });
}

async function tend(context: WorkContext, stored: StoredGame): Promise<StoredGame> {
  if (isOver(stored.game)) return archived(context, stored);
  const now = context.now();
  const settled = await settle(context, stored);
  const advanced = withGame(settled, advance(settled.game, newMoveContext(context)), { now });
  return withOverdueNotices(withReminders(advanced, now), now);
}

/** Only for a game as it was read: an ending that is not yet saved could still lose a race. */
async function archived(context: WorkContext, stored: StoredGame): Promise<StoredGame> {
  if (stored.archived || !isOver(stored.game)) return stored;
  await archive(context, stored.game);
  return { ...stored, archived: true };
}
