import { advance } from '../../shared/engine/core/play.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { newMoveContext } from '../context.ts';
import { withGame, withOverdueNotices, withReminders } from '../games/pending-notices.ts';
import { applyTimeLimits } from '../games/time-limits.ts';
import { describeNotice } from '../notify/notice.ts';
import { sendNotice } from '../notify/send.ts';
import { gameSlot } from '../store/games.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { update } from '../store/update.ts';
import { archive } from './archive.ts';
import type { JobContext } from './job.ts';

/** Notices are cleared only once sent, so a worker that dies or runs twice repeats them at worst. */
export async function processGame(context: JobContext, id: string): Promise<void> {
  const slot = gameSlot(id);
  const processed = await update(
    context.table,
    slot,
    (stored) => stored && catchUp(context, stored),
  );
  const sent = processed?.notices ?? [];
  if (!processed || sent.length === 0) return;

  await Promise.all(
    sent.map((notice) => sendNotice(context, describeNotice(notice, processed.game))),
  );
  await update(context.table, slot, (stored) => {
    const notices = stored?.notices?.filter(({ id }) => !sent.some((other) => other.id === id));
    if (!stored || notices?.length === stored.notices?.length) return stored;
    return archiveIfOver(context, { ...stored, notices });
  });
}

async function catchUp(context: JobContext, stored: StoredGame): Promise<StoredGame> {
  if (isOver(stored.game)) return archiveIfOver(context, stored);
  const now = context.now();
  const settled = await applyTimeLimits(context, stored);
  const advanced = withGame(settled, advance(settled.game, newMoveContext(context)), { now });
  return withOverdueNotices(withReminders(advanced, now), now);
}

/** Pass only a game as it was read, since an ending that is not yet saved could lose a race. */
async function archiveIfOver(context: JobContext, stored: StoredGame): Promise<StoredGame> {
  if (stored.archived || !isOver(stored.game)) return stored;
  await archive(context, stored.game);
  return { ...stored, archived: true };
}
