import { asOwner } from '../../../functions/host/acts.ts';
import { remove as removePlayer } from '../../../functions/host/players.ts';
import { isOver } from '../../../shared/engine/core/position.ts';
import type { Context } from '../../command.ts';
import { counted } from '../../terminal/english.ts';
import { confirm } from '../../terminal/input.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { pickPlayer, readPlayerList } from '../player-list.ts';
import { retryWhileBusy } from '../failed-calls.ts';

export const remove = (context: Context, flags: AdminFlags, typed = '') =>
  withJob(context, flags, {}, async (job) => {
    const { id, name, games } = pickPlayer(await readPlayerList(job), typed);
    if (!flags.yes) {
      const unfinished = counted(games.filter((game) => !isOver(game)).length, 'unfinished game');
      const warning = `This deletes ${name} (${id}) for good, and gives up their ${unfinished}.`;
      await confirm(context.terminal, warning);
    }
    const by = asOwner();
    await retryWhileBusy(() => removePlayer(job.server, by, id), job.signal);
    context.out.print({ id, name }, ({ name }) => `Removed ${name}.`);
  });
