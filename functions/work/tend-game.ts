import { advance } from '../../shared/engine/play.ts';
import { isOver } from '../../shared/engine/position.ts';
import { momentOf } from '../games/moment.ts';
import type { Context } from '../services.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { archive } from './archive.ts';

export async function tendGame(context: Context, id: string): Promise<void> {
  await update(context.table, gameSlot(id), async (stored) => {
    if (!stored || stored.archived) return stored;
    if (isOver(stored.game)) {
      await archive(context, stored.game);
      return { ...stored, archived: true };
    }
    const game = advance(stored.game, momentOf(context));
    return game === stored.game ? stored : { ...stored, game };
  });
}
