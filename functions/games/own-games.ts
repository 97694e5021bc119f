import { LIMITS } from '../../shared/api/limits.ts';
import { seatsOf, type Game } from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import type { PlayerCall } from '../http/call.ts';
import { describeError } from '../log.ts';
import { problem } from '../problem.ts';
import type { Context } from '../services.ts';
import { linkedGameIds, unlinkGame } from '../store/game-links.ts';
import { gameKey, unpackGame } from '../store/games.ts';
import { belongsIn } from './access.ts';

/** Of the games that a player has links to, those in which they have a seat or a challenge. */
export async function loadOwnGames(context: Context, playerId: string, ids: string[]) {
  const { table, log } = context;
  const games: Game[] = [];
  for (const item of await table.getMany(ids.map(gameKey))) {
    const stored = await unpackGame(item).catch((error: unknown) => {
      // One damaged game must not take the whole list with it.
      log({ level: 'error', item: item.pk, error: describeError(error) });
    });
    if (!stored) continue;
    if (belongsIn(stored.game, playerId)) games.push(stored.game);
    // Until the game is over they might yet take a seat, and would need this link.
    else if (isOver(stored.game)) await unlinkGame(table, playerId, stored.game.id);
  }
  return games;
}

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
