import { asOwner } from '../../../functions/host/acts.ts';
import { replaceSignInLink } from '../../../functions/host/players.ts';
import { Problem } from '../../../functions/problem.ts';
import type { Context } from '../../command.ts';
import { usageError } from '../../errors.ts';
import { inColumns } from '../../terminal/columns.ts';
import { counted } from '../../terminal/english.ts';
import { confirm } from '../../terminal/input.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { pickPlayer, readPlayerList } from '../player-list.ts';
import { retryWhileBusy } from '../failed-calls.ts';
import type { Job } from '../target.ts';

export async function links(context: Context, flags: AdminFlags, typed?: string) {
  if (Boolean(flags.all) === (typed !== undefined)) {
    throw usageError('Name one player, or give --all.');
  }
  await withJob(context, flags, { takesUrl: true }, async (job) => {
    const listed = await readPlayerList(job);
    const chosen = typed === undefined ? listed : [pickPlayer(listed, typed)];
    if (flags.all && !flags.yes && chosen.length > 0) {
      const warning = `This replaces the sign-in links of ${counted(chosen.length, 'player')}.`;
      await confirm(context.terminal, warning);
    }

    const links = [];
    for await (const { id, name } of job.progress('Making links', chosen, chosen.length)) {
      const url = await replaceLink(job, id);
      if (url) links.push({ id, name, url });
    }
    context.out.print(
      { links },
      ({ links }) =>
        inColumns(links.map(({ name, id, url }) => [name, id, url])) || 'There are no players.',
    );
  });
}

/** Null if the player has gone in the meantime. */
const replaceLink = ({ server, signal }: Job, id: string) =>
  retryWhileBusy(() => replaceSignInLink(server, asOwner(), id), signal).catch((error: unknown) => {
    if (error instanceof Problem && error.reason === 'no-such-player') return null;
    throw error;
  });
