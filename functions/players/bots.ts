import { isDeepStrictEqual } from 'node:util';
import type { Accepts, LobbyBot } from '../../shared/api/routes/bots.ts';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { houseRuleNames, isKind, kinds } from '../../shared/games/kinds.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { problem } from '../problem.ts';
import { botSlot, loadListedBots } from '../store/bots.ts';
import { loadPlayer, type StoredPlayer } from '../store/players.ts';
import { load, update } from '../store/update.ts';
import { loadVisible } from './directory.ts';
import { presentToOthers } from './present.ts';

/** More are read than are shown, since some may be blocked or suspended. */
const MOST_READ = LIMITS.lobbyBots + 10;

export async function listBots({ table }: Context, readerId: string): Promise<LobbyBot[]> {
  const bots = await loadListedBots(table, MOST_READ);
  const said = new Map(bots.map(({ playerId, accepts }) => [playerId, accepts]));
  return (await loadVisible(table, readerId, [...said.keys()]))
    .filter(({ bot, suspended }) => bot && !suspended)
    .slice(0, LIMITS.lobbyBots)
    .map((player) => ({ ...presentToOthers(player), accepts: said.get(player.id) ?? null }));
}

export const readAccepts = async ({ table }: Context, playerId: string) =>
  (await load(table, botSlot(playerId)))?.accepts;

export async function setAccepts(context: Context, player: StoredPlayer, accepts: Accepts) {
  if (!accepts.kinds.every(isKind)) throw notAmong('kinds', kinds);
  const known = await houseRuleNames(accepts.kinds);
  if (accepts.houseRules?.some((name) => !known.includes(name))) {
    throw notAmong('houseRules', known);
  }
  await updateListing(context, player, accepts);
}

function notAmong(field: string, known: string[]) {
  const params = { field, known: { or: known }, none: known.length === 0 };
  return problem('bad-request', message('problems.technical.notAmong', params));
}

/** Puts the player in the lobby if they are a bot, and takes them out if not. Harmless to repeat. */
export async function updateListing(
  context: Context,
  player: Pick<StoredPlayer, 'id' | 'bot'>,
  said?: Accepts,
) {
  const { table } = context;
  const now = context.now();
  const slot = botSlot(player.id);
  await update(table, slot, (old) => {
    // A bot that cron starts says the same at every run, which need not be a write each time.
    const isRecent = old?.listedAt !== undefined && Math.abs(now - old.listedAt) < HOUR;
    const listedAt = player.bot ? (isRecent ? old.listedAt : now) : undefined;
    const accepts = said ?? old?.accepts;
    const isSame = listedAt === old?.listedAt && isDeepStrictEqual(accepts, old?.accepts);
    return isSame ? old : { playerId: player.id, accepts, listedAt };
  });
  // A deletion may have swept the player's items just before this one was written.
  if (!(await loadPlayer(table, player.id))) await table.delete(slot.key);
}
