import { summarize } from '../../functions/games/present.ts';
import { unpackGame } from '../../functions/store/games.ts';
import { upgrade } from '../../functions/store/item.ts';
import type { StoredPlayer } from '../../functions/store/players.ts';
import type { GameSummary } from '../../shared/api/game.ts';
import { everyoneIn } from '../../shared/engine/game.ts';
import { quote } from '../../shared/engine/refusal.ts';
import { CliError, messageOf } from '../errors.ts';
import { plainName } from '../pick-named.ts';
import type { Job } from './site.ts';

export interface ListedPlayer {
  id: string;
  name: string;
  createdAt: string;
  /** As a spectator sees them, since the host may be playing too. The latest first. */
  games: GameSummary[];
}

/** Every player, by name. An item that cannot be read is named and passed over. */
export async function readRoster({ raw, progress, server }: Job): Promise<ListedPlayer[]> {
  const players: StoredPlayer[] = [];
  const gamesOf = new Map<string, GameSummary[]>();
  for await (const item of progress('Reading items', raw.scanPlain())) {
    try {
      if (item.sk === 'player') players.push(upgrade(item).data as StoredPlayer);
      if (item.sk !== 'game') continue;
      const { game } = await unpackGame(upgrade(item));
      const summary = summarize(game, undefined, null);
      for (const id of everyoneIn(game)) {
        if (!gamesOf.get(id)?.push(summary)) gamesOf.set(id, [summary]);
      }
    } catch (error) {
      server.log({ level: 'warn', item: item.pk, unreadable: messageOf(error) });
    }
  }
  return players
    .filter(({ deleted }) => !deleted)
    .map(({ id, name, createdAt }) => ({
      id,
      name,
      createdAt: new Date(createdAt).toISOString(),
      games: (gamesOf.get(id) ?? []).sort((a, b) => b.movedAt.localeCompare(a.movedAt)),
    }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.createdAt.localeCompare(b.createdAt));
}

/** By whole id or whole name, never by a part: a wrong guess would hand over someone's games. */
export function playersCalled(roster: ListedPlayer[], typed: string): ListedPlayer[] {
  // Ids first, because anyone can take another's id for a name.
  const byId = roster.filter(({ id }) => id === plainName(typed));
  const found =
    byId.length > 0 ? byId : roster.filter(({ name }) => plainName(name) === plainName(typed));
  if (found.length > 0) return found;
  const detail = `No player has the name or id ${quote(typed)}. \`lawns admin players\` lists them.`;
  throw new CliError('notFound', 'no-such-player', detail);
}

export function pickPlayer(roster: ListedPlayer[], typed: string): ListedPlayer {
  const found = playersCalled(roster, typed);
  if (found[0] && found.length === 1) return found[0];
  const choices = found.map(
    ({ id, createdAt, games }) =>
      `  ${id}  since ${createdAt.slice(0, 10)}, games: ${games.length}`,
  );
  const detail = `Several players are called ${quote(typed)}. Give the id of one:\n${choices.join('\n')}`;
  throw new CliError('usage', 'ambiguous-player', detail, { ids: found.map(({ id }) => id) });
}
