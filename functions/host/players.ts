import { signInLink } from '../../shared/api/links.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Context } from '../context.ts';
import { belongsIn } from '../games/access.ts';
import { loadGames } from '../games/own-games.ts';
import { deletePlayer } from '../players/account.ts';
import { markForPropagation, startPropagating } from '../players/propagate-profile.ts';
import { newSignInSecret } from '../players/sign-in.ts';
import { problem } from '../problem.ts';
import { newId } from '../secrets.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { gameKey } from '../store/games.ts';
import { playerSlot, type StoredPlayer } from '../store/players.ts';
import { update } from '../store/update.ts';
import { act, tell, type Authority } from './acts.ts';
import { noSuchPlayer, requirePlayer } from './roster.ts';

// What a host can do to a player.

const RESCUE_LIFE = 3 * DAY;

type Change = (player: StoredPlayer) => StoredPlayer;

export const suspend = (context: Context, by: Authority, id: string, reason?: string) =>
  act(context, by, {
    type: 'suspend',
    check: () => checkPlayer(context, by, id, ({ suspended }) => !suspended),
    async carryOut(entry) {
      const suspended = { since: entry.at, reason };
      const changed = await changeByHost(context, by, id, (player) =>
        player.suspended ? player : markForPropagation({ ...player, suspended }, entry.at, 'all'),
      );
      await startPropagating(context, changed);
      await tell(context, entry, { reason });
    },
  });

export const restore = (context: Context, by: Authority, id: string) =>
  act(context, by, {
    type: 'restore',
    check: () => checkPlayer(context, by, id, ({ suspended }) => !!suspended),
    async carryOut(entry) {
      await changeByHost(context, by, id, (player) => ({ ...player, suspended: undefined }));
      await tell(context, entry);
    },
  });

export const rename = (
  context: Context,
  by: Authority,
  id: string,
  name: string,
  reason?: string,
) =>
  act(context, by, {
    type: 'rename',
    check: () => checkPlayer(context, by, id, (player) => player.name !== name),
    async carryOut(entry) {
      let oldName: string | undefined;
      const changed = await changeByHost(context, by, id, (player) => {
        if (player.name === name) return player;
        oldName = player.name;
        return markForPropagation({ ...player, name }, entry.at, 'all');
      });
      await startPropagating(context, changed);
      await tell(context, entry, { reason, oldName, newName: name });
    },
  });

export const remove = (context: Context, by: Authority, id: string) =>
  act(context, by, {
    type: 'remove',
    check: () => checkPlayer(context, by, id),
    async carryOut(entry) {
      // First, since their receivers are deleted with them.
      await tell(context, entry);
      await deletePlayer(context, id);
    },
  });

/** A link that signs in as the player once. */
export async function makeRescueLink(context: Context, by: Authority, id: string) {
  const until = context.now() + RESCUE_LIFE;
  const url = await makeLink(context, by, id, (hash) => ({ rescue: { hash, until } }));
  return { url, expiresAt: new Date(until).toISOString() };
}

/** Replaces the player's own link, which works on any number of devices. */
export const replaceSignInLink = (context: Context, by: Authority, id: string) =>
  makeLink(context, by, id, (hash) => ({ signInHash: hash }));

/** Nobody sees the link until it is in the log and the player has been told. */
async function makeLink(
  context: Context,
  by: Authority,
  id: string,
  fieldsFor: (hash: string) => Partial<StoredPlayer>,
) {
  const { secret, hash } = newSignInSecret(id);
  // Only a hash is kept, so a repeat makes another link, and that needs an entry of its own.
  await act(
    context,
    { ...by, actId: newId() },
    {
      type: 'sign-in-link',
      check: () => checkPlayer(context, by, id),
      async carryOut(entry) {
        await changeByHost(context, by, id, (player) => ({ ...player, ...fieldsFor(hash) }));
        await tell(context, entry);
      },
    },
  );
  return signInLink(context.origin, secret);
}

async function checkPlayer(
  context: Context,
  by: Authority,
  id: string,
  isNeeded: (player: StoredPlayer) => boolean = () => true,
) {
  const player = await requirePlayer(context.table, id);
  requireBelow(by, player);
  if (!isNeeded(player)) return null;
  const shared = by.hostId === null ? 0 : await countSharedGames(context, by.hostId, id);
  return { playerIds: [id], sharedGames: shared || undefined };
}

/** Otherwise one host could lock another out, or act under their name. */
function requireBelow({ hostId }: Authority, { host, name }: StoredPlayer): void {
  if (!host || hostId === null) return;
  throw problem('is-host', message('hostProblems.isHost', { name: quote(name) }));
}

/** The log says so when a host has something to gain. */
async function countSharedGames(context: Context, hostId: string, id: string): Promise<number> {
  const [own, theirs] = await Promise.all([
    linkedGameIds(context.table, hostId),
    linkedGameIds(context.table, id),
  ]);
  const keys = own.filter((gameId) => theirs.includes(gameId)).map(gameKey);
  const games = await loadGames(context, keys);
  return games.filter((game) => !isOver(game) && belongsIn(game, hostId) && belongsIn(game, id))
    .length;
}

const changeByHost = ({ table }: Context, by: Authority, id: string, change: Change) =>
  update(table, playerSlot(id), (player) => {
    if (!player || player.deleted) throw noSuchPlayer(id);
    requireBelow(by, player);
    return change(player);
  });
