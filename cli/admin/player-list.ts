import { unmarshall } from '@aws-sdk/util-dynamodb';
import * as z from 'zod';
import { unpackGame } from '../../functions/store/games.ts';
import { upgrade } from '../../functions/store/item.ts';
import type { GameSummary } from '../../shared/api/game.ts';
import { summarize } from '../../shared/api/present.ts';
import { everyoneIn } from '../../shared/engine/core/game.ts';
import { quote } from '../../shared/text/quote.ts';
import { plainName } from '../arguments/pick-named.ts';
import { CliError, messageOf } from '../errors.ts';
import { isGame, isPlayer, keyOf, type RawItem } from './raw-table.ts';
import type { Job } from './target.ts';

export interface ListedPlayer {
  id: string;
  name: string;
  createdAt: string;
  /** As a spectator sees them, since the host may be playing too. The latest first. */
  games: GameSummary[];
}

/** Every player, by name. An item that cannot be read is named and passed over. */
export async function readPlayerList({ raw, progress, server }: Job): Promise<ListedPlayer[]> {
  const players: Omit<ListedPlayer, 'games'>[] = [];
  const gamesOf = new Map<string, GameSummary[]>();
  for await (const item of progress('Reading items', raw.scan())) {
    try {
      if (isPlayer(item)) players.push(playerIn(item));
      if (!isGame(item)) continue;
      const { game } = await unpackGame(upgrade(unmarshall(item)));
      const summary = summarize(game, undefined, null);
      for (const id of everyoneIn(game)) {
        if (!gamesOf.get(id)?.push(summary)) gamesOf.set(id, [summary]);
      }
    } catch (error) {
      server.log({ level: 'warn', item: keyOf(item).pk, unreadable: messageOf(error) });
    }
  }
  return players
    .map((player) => ({
      ...player,
      games: (gamesOf.get(player.id) ?? []).sort((a, b) => b.movedAt.localeCompare(a.movedAt)),
    }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.createdAt.localeCompare(b.createdAt));
}

const storedPlayer = z.object({ id: z.string(), name: z.string(), createdAt: z.number() });

function playerIn(item: RawItem) {
  const { data } = storedPlayer.safeParse(upgrade(unmarshall(item)).data);
  if (!data) throw new Error('It lacks an id, a name or a date.');
  return { ...data, createdAt: new Date(data.createdAt).toISOString() };
}

/** By whole id or whole name, never by a part: a wrong guess would hand over someone's games. */
export function playersCalled(listed: ListedPlayer[], typed: string): ListedPlayer[] {
  // Ids first, because anyone can take another's id for a name.
  const byId = listed.filter(({ id }) => id === plainName(typed));
  const found =
    byId.length > 0 ? byId : listed.filter(({ name }) => plainName(name) === plainName(typed));
  if (found.length > 0) return found;
  const detail = `No player has the name or id ${quote(typed)}. \`lawns admin players\` lists them.`;
  throw new CliError('notFound', 'no-such-player', detail);
}

export function pickPlayer(listed: ListedPlayer[], typed: string): ListedPlayer {
  const found = playersCalled(listed, typed);
  if (found[0] && found.length === 1) return found[0];
  const choices = found.map(
    ({ id, createdAt, games }) =>
      `  ${id}  since ${createdAt.slice(0, 10)}, games: ${games.length}`,
  );
  const detail = `Several players are called ${quote(typed)}. Give the id of one:\n${choices.join('\n')}`;
  throw new CliError('usage', 'ambiguous-player', detail, { ids: found.map(({ id }) => id) });
}
