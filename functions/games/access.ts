import { presentGame } from '../../shared/api/present.ts';
import { seatToUse } from '../../shared/api/seats.ts';
import { challengesTo, hasEmptySeat, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import type { Seat } from '../../shared/engine/core/rules.ts';
import { message } from '../../shared/messages/message.ts';
import { orThrow, problem } from '../problem.ts';
import { isSameSecret, newSecret } from '../secrets.ts';
import type { Context, Reader } from '../context.ts';
import { loadGame } from '../store/games.ts';

/** A game that the caller may not see gets the same answer as one that does not exist. */
export const noSuchGame = () => problem('no-such-game', message('problems.technical.noSuchGame'));

/** A secret begins with its game's id, so that it alone is enough to find the game. */
export const newLinkSecret = (gameId: string) => gameId + newSecret();

export const isInvitedBy = (game: Game, secret: string | undefined) =>
  secret !== undefined && game.invite !== null && isSameSecret(secret, game.invite);

/** Whether the player has a seat in the game, or is challenged to take one. */
export const belongsIn = (game: Game, playerId: string) =>
  seatsOf(game, playerId).length + challengesTo(game, playerId).length > 0;

export const chooseSeat = (game: Game, playerId: string | undefined, asked?: Seat) =>
  orThrow(seatToUse(game, playerId, asked));

/** The game as the API gives it to a player. */
export const showGame = (
  { origin }: Context,
  game: Game,
  playerId: string | undefined,
  viewer = chooseSeat(game, playerId),
) => presentGame(game, { playerId, origin }, viewer);

/** A game that the caller may see, and the seat that they see it from. */
export async function readGame(context: Context, reader: Reader, id: string, seat?: Seat) {
  const stored = await loadGame(context.table, id);
  if (!stored) throw noSuchGame();
  if (!maySee(stored.game, reader) && !(await maySeeThroughLeague(context, stored.game, reader))) {
    throw noSuchGame();
  }
  return { ...stored, viewer: chooseSeat(stored.game, reader.playerId, seat) };
}

/** A game in which the caller has a seat. */
export async function readOwnGame(context: Context, playerId: string, id: string): Promise<Game> {
  const { game, viewer } = await readGame(context, { playerId }, id);
  if (viewer === null) throw noSuchGame();
  return game;
}

function maySee(game: Game, { playerId, link }: Reader): boolean {
  if (playerId && (belongsIn(game, playerId) || hasEmptySeat(game, 'anyone'))) return true;
  return isInvitedBy(game, link) || (!!link && !!game.watch && isSameSecret(link, game.watch));
}

async function maySeeThroughLeague(context: Context, { leagueId }: Game, reader: Reader) {
  if (leagueId === undefined) return false;
  const { mayWatchGamesOf } = await import('../leagues/watching.ts');
  return mayWatchGamesOf(context, leagueId, reader);
}
