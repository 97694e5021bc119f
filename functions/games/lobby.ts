import { creatorOf, everyoneIn, hasEmptySeat } from '../../shared/engine/core/game.ts';
import { Page } from '../paging.ts';
import { blockedAmong } from '../store/opponents.ts';
import type { Context } from '../context.ts';
import { gameKey } from '../store/games.ts';
import type { Key } from '../store/item.ts';
import { listLobbyRows, type LobbyRow } from '../store/game-indexes.ts';
import { showGame } from './access.ts';
import { loadGames } from './own-games.ts';

const MOST_SHOWN = 50;
/** More creators are considered than can be shown, since some may be blocked. Each costs a read. */
const MOST_CREATORS = 100;
/** Older rows do not name their creator. This many covers one player's 200 games and 50 others. */
const MOST_READ_FOR_CREATORS = 250;

/** Newest first. When not all can be shown, every creator gets one place before any gets two. */
export async function listLobby(context: Context, playerId: string) {
  const { table } = context;
  const byCreator = await groupByCreator(context, await listLobbyRows(table));
  const creators = [...byCreator.keys()].slice(0, MOST_CREATORS);
  const blocked = await blockedAmong(table, playerId, creators);
  const lists = creators.filter((id) => !blocked.includes(id)).map((id) => byCreator.get(id) ?? []);
  const keys = interleave(lists).slice(0, MOST_SHOWN);

  const games = await loadGames(context, keys);
  const guests = games.flatMap(everyoneIn).filter((id) => !creators.includes(id));
  blocked.push(...(await blockedAmong(table, playerId, guests)));

  const page = new Page();
  return keys
    .flatMap(({ pk }) => games.find(({ id }) => gameKey(id).pk === pk) ?? [])
    .filter((game) => hasEmptySeat(game, 'anyone'))
    .filter((game) => !everyoneIn(game).some((id) => blocked.includes(id)))
    .map((game) => showGame(context, game, playerId))
    .filter((game) => page.add(game))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** Keeps the order of the rows, both among the creators and within each one's games. */
async function groupByCreator(context: Context, rows: LobbyRow[]) {
  const unnamed = rows.filter(({ creatorId }) => creatorId === undefined).map(({ key }) => key);
  const games = await loadGames(context, unnamed.slice(0, MOST_READ_FOR_CREATORS));
  const found = new Map(games.map((game) => [gameKey(game.id).pk, creatorOf(game)?.id]));

  const byCreator = new Map<string, Key[]>();
  for (const { key, creatorId = found.get(key.pk) } of rows) {
    if (creatorId === undefined) continue;
    byCreator.set(creatorId, [...(byCreator.get(creatorId) ?? []), key]);
  }
  return byCreator;
}

/** The first of each list, then the second of each, and so on. */
function interleave(lists: Key[][]): Key[] {
  return lists
    .flatMap((keys) => keys.map((key, round) => ({ key, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ key }) => key);
}
