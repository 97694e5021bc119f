import { hostLink, secretIn } from '../../shared/api/links.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Actor, Context } from '../context.ts';
import { problem } from '../problem.ts';
import { hashOf, newId, newSecret } from '../secrets.ts';
import { backfillSlot, hostsSlot, type Hosts } from '../store/hosts.ts';
import { loadPlayers, playerSlot } from '../store/players.ts';
import type { Table } from '../store/table.ts';
import { load, update } from '../store/update.ts';
import { act, asHost, asOwner, tell } from './acts.ts';
import { requirePlayer } from './roster.ts';

const LINK_LIFE = 7 * DAY;

const hostsAmong = async (table: Table, ids: string[] = []) =>
  (await loadPlayers(table, ids)).filter(({ host }) => host);

export const loadHosts = async (table: Table) =>
  hostsAmong(table, (await load(table, hostsSlot))?.ids);

/** It replaces the last one. */
export async function newHostLink({ table, now, origin }: Context): Promise<string> {
  const secret = newId() + newSecret();
  const link = { hash: hashOf(secret), until: now() + LINK_LIFE };
  await update(table, hostsSlot, (hosts) => ({ ids: hosts?.ids ?? [], link }));
  return hostLink(origin, secret);
}

/** Null if the server has a host. */
export const linkForFirstHost = async (context: Context) =>
  (await loadHosts(context.table)).length === 0 ? newHostLink(context) : null;

const fits = (link: Hosts['link'], text: string, now: number) =>
  link?.hash === hashOf(secretIn(text)) && link.until > now;

export const badHostLink = () => problem('bad-host-link', message('hostProblems.badLink'));

/** Such a link also lets its holder sign up, on a friends-only server. */
export const isHostLink = async ({ table, now }: Context, text: string) =>
  fits((await load(table, hostsSlot))?.link, text, now());

export async function claimRole(context: Context, actor: Actor, text: string) {
  const { table, now } = context;
  const { id } = actor.player;
  await act(context, asHost(actor), {
    type: 'add-host',
    async check() {
      // Taken in one write, so that two who race for it cannot both have it.
      await update(table, hostsSlot, (hosts) => {
        if (!hosts?.link || !fits(hosts.link, text, now()) || (hosts.link.takenBy ?? id) !== id) {
          throw badHostLink();
        }
        return { ...hosts, link: { ...hosts.link, takenBy: id } };
      });
      return { playerIds: [id] };
    },
    carryOut: () => giveRole(context, id),
  });
  return requirePlayer(table, id);
}

export const addHost = (context: Context, id: string) =>
  act(context, asOwner(), {
    type: 'add-host',
    async check() {
      const { name, suspended } = await requirePlayer(context.table, id);
      if (suspended)
        throw problem(
          'suspended',
          message('hostProblems.technical.suspended', { name: quote(name) }),
        );
      return { playerIds: [id] };
    },
    async carryOut(entry) {
      await giveRole(context, id);
      await tell(context, entry);
    },
  });

async function giveRole({ table, now }: Context, id: string): Promise<void> {
  // Only hosts read the roster. A table that is restored from an old backup has none, so it passes
  // through here again too.
  await update(table, backfillSlot, () => ({ id: newId(), dueAt: now() }));
  await setRole(table, id, true);
  // A link that was printed for want of a host must not outlive that want.
  await update(table, hostsSlot, (hosts) => ({ ids: [...new Set(hosts?.ids).add(id)] }));
}

/** It also ends a sign-in link from a host, who could otherwise act under another host's name. */
const setRole = (table: Table, id: string, host: true | undefined) =>
  update(table, playerSlot(id), (player) =>
    player && !player.deleted && player.host !== host
      ? { ...player, host, rescue: undefined }
      : player,
  );

export const dropHost = (context: Context, id: string) =>
  act(context, asOwner(), {
    type: 'drop-host',
    check: async () => ((await requirePlayer(context.table, id)).host ? { playerIds: [id] } : null),
    async carryOut(entry) {
      await update(context.table, hostsSlot, (hosts) => hosts && without(hosts, id));
      await setRole(context.table, id, undefined);
      await tell(context, entry);
    },
  });

/** Call it before a host deletes their account. Of two last hosts who go at once, one is refused. */
export const leaveHosts = (table: Table, id: string) =>
  update(table, hostsSlot, async (hosts) => {
    const rest = hosts && without(hosts, id);
    if ((await hostsAmong(table, rest?.ids)).length > 0) return rest;
    throw problem('last-host', message('hostProblems.lastHost'));
  });

const without = (hosts: Hosts, id: string) => ({
  ...hosts,
  ids: hosts.ids.filter((other) => other !== id),
});
