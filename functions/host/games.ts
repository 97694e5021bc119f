import { summarize } from '../../shared/api/present.ts';
import { presentPeople, type Game } from '../../shared/engine/core/game.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { belongsIn, noSuchGame } from '../games/access.ts';
import { cursorAfterLinked, listGameIds, START_OF_HISTORY } from '../games/list.ts';
import { loadGames } from '../games/own-games.ts';
import { voidGame } from '../games/void.ts';
import { problem } from '../problem.ts';
import { gameKey, loadGame } from '../store/games.ts';
import { act, tell, type Authority } from './acts.ts';
import { requirePlayer } from './roster.ts';

/** All that a host learns of a game: no board, no link and no chat. */
export const summaryForHost = (game: Game) => summarize(game, undefined, null);

export async function requireGame({ table }: Context, id: string): Promise<Game> {
  const stored = await loadGame(table, id);
  if (!stored) throw noSuchGame();
  return stored.game;
}

export async function listGamesOf(context: Context, playerId: string, after?: string) {
  await requirePlayer(context.table, playerId);
  const first = await listGameIds(context, playerId, after ?? cursorAfterLinked());
  // A short list of unfinished games is followed at once by the latest ended ones.
  const { listed, afterAll } =
    first.afterAll === START_OF_HISTORY
      ? await listGameIds(context, playerId, first.afterAll)
      : { ...first, listed: [] };
  const ids = [...new Set([...first.listed, ...listed].map(({ id }) => id))];
  const games = await loadGames(context, ids.map(gameKey));
  return {
    games: games
      .filter((game) => belongsIn(game, playerId))
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map(summaryForHost),
    cursor: afterAll,
  };
}

export const voidAsHost = (context: Context, by: Authority, id: string, reason?: string) =>
  act(context, by, {
    type: 'void',
    async check() {
      const game = await requireGame(context, id);
      if (by.hostId !== null && belongsIn(game, by.hostId)) {
        throw problem('host-in-game', message('hostProblems.ownGame'));
      }
      if (game.voidedBy) return null;
      return { gameId: id, playerIds: presentPeople(game).map((person) => person.id) };
    },
    async carryOut(entry) {
      await voidGame(context, id, 'host');
      await tell(context, entry, { reason });
    },
  });
