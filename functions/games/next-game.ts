import type { GameSummary } from '../../shared/api/game.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import { hasCompany, isChallenged } from '../../shared/api/turn.ts';
import type { Context } from '../context.ts';
import { listGames } from './list.ts';

/** Another game in which a person waits for the player: for a move, or else for an answer. */
export async function findNextGame(context: Context, playerId: string, afterId: string) {
  async function firstOf(query: QueryOf<'GET /games'>, test: (game: GameSummary) => boolean) {
    const { games } = await listGames(context, playerId, query);
    return games.find((game) => game.id !== afterId && test(game))?.id;
  }
  // Against the computer it is always the player's turn, so such a game would never be left.
  return (
    (await firstOf({ turn: 'mine' }, (game) => game.status === 'active' && hasCompany(game))) ??
    (await firstOf({ status: 'waiting' }, (game) => isChallenged(game, { id: playerId }))) ??
    null
  );
}
