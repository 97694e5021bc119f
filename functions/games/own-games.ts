import { LIMITS } from '../../shared/api/limits.ts';
import { seatsOf, type Game } from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import type { PlayerCall } from '../http/call.ts';
import { describeError } from '../log.ts';
import { problem } from '../problem.ts';
import type { Context } from '../services.ts';
import { linkedGameIds, unlinkGame } from '../store/game-links.ts';
import { gameKey, unpackGame } from '../store/games.ts';
import type { Key } from '../store/item.ts';
import { belongsIn } from './access.ts';

export async function loadGames({ table, log }: Context, keys: Key[]): Promise<Game[]> {
  const games: Game[] = [];
  for (const item of await table.getMany(keys)) {
    try {
      games.push((await unpackGame(item)).game);
    } catch (error) {
      // One damaged game must not take a whole list with it.
      log({ level: 'error', item: item.pk, error: describeError(error) });
    }
  }
  return games;
}

/** Of the games that a player has links to, those in which they have a seat or a challenge. */
export async function loadOwnGames(context: Context, playerId: string, ids: string[]) {
  const games = await loadGames(context, ids.map(gameKey));
  // Until a game is over they might yet take a seat in it, and would need their link.
  const missed = games.filter((game) => isOver(game) && !belongsIn(game, playerId));
  await Promise.all(missed.map((game) => unlinkGame(context.table, playerId, game.id)));
  return games.filter((game) => belongsIn(game, playerId));
}

/** A player's unfinished games, and the ended ones that the worker has yet to archive. */
export const loadLinkedGames = async (context: Context, playerId: string) =>
  loadOwnGames(context, playerId, await linkedGameIds(context.table, playerId));

export async function requireRoomForGame(call: PlayerCall): Promise<void> {
  const { table, settings, player } = call;
  if (settings.limitsOff) return;
  const ids = await linkedGameIds(table, player.id);
  if (ids.length < LIMITS.unfinishedGames) return;

  const games = await loadOwnGames(call, player.id, ids);
  const seated = games.filter((game) => !isOver(game) && seatsOf(game, player.id).length > 0);
  if (seated.length < LIMITS.unfinishedGames) return;
  const detail = `You have ${LIMITS.unfinishedGames} unfinished games, which is the limit. End one first.`;
  throw problem('too-many-games', detail);
}
