import { addHost, dropHost, loadHosts, newHostLink } from '../../../functions/host/role.ts';
import type { Context } from '../../command.ts';
import { usageError } from '../../errors.ts';
import { inColumns } from '../../terminal/columns.ts';
import { retryWhileBusy } from '../failed-calls.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { pickPlayer, readPlayerList } from '../player-list.ts';

export async function hosts(context: Context, flags: AdminFlags, typed?: string) {
  if (flags.drop && typed === undefined) throw usageError('Name the host to drop.');
  await withJob(context, flags, {}, async (job) => {
    if (typed !== undefined) {
      const { id } = pickPlayer(await readPlayerList(job), typed);
      await retryWhileBusy(() => (flags.drop ? dropHost : addHost)(job.server, id), job.signal);
    }
    const found = await retryWhileBusy(() => loadHosts(job.server.table), job.signal);
    context.out.print(
      { hosts: found.map(({ id, name }) => ({ id, name })) },
      ({ hosts }) =>
        inColumns(hosts.map(({ name, id }) => [name, id])) ||
        'There is no host. Name a player to make one, or use `lawns admin host-link`.',
    );
  });
}

export const hostLink = (context: Context, flags: AdminFlags) =>
  withJob(context, flags, { takesUrl: true }, async ({ server, signal }) => {
    const url = await retryWhileBusy(() => newHostLink(server), signal);
    context.out.print(
      { url },
      ({ url }) => `This link makes one player a host, within a week:\n${url}`,
    );
  });
