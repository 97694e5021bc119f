import type { QueryOf } from '../../shared/api/routes/index.ts';
import type { Ratings } from '../../shared/api/routes/ratings.ts';
import { presentPeople, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import { DEFAULT_KIND } from '../../shared/games/kinds.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context, Reader } from '../context.ts';
import { readGame } from '../games/access.ts';
import { knownKind } from '../games/create.ts';
import { cursorFor, keyIn } from '../paging.ts';
import { loadVisible } from '../players/directory.ts';
import { presentToOthers } from '../players/present.ts';
import { isListed } from '../store/players.ts';
import { listLeaderRows, loadOwnRatings, loadRatings } from '../store/ratings.ts';
import { isProvisional, type Strength } from './glicko.ts';
import { hasRatedResult, rateGame } from './rate.ts';

// The request that ends a game rates it. If time ended it, or that request failed, a reader does.

/** Any more than these are left to the worker. */
const MOST_RATED_BY_A_READER = 20;

const toHundredths = (value: number) => Math.round(value * 100) / 100;

const presentStrength = (strength: Strength) => ({
  rating: toHundredths(strength.rating),
  deviation: toHundredths(strength.deviation),
  provisional: isProvisional(strength),
});

/** `ended` are the player's linked games that have ended. */
export async function readRatings(context: Context, id: string, ended: Game[]): Promise<Ratings> {
  const fresh = ended.filter(hasRatedResult).sort((a, b) => a.movedAt - b.movedAt);
  for (const game of fresh.slice(-MOST_RATED_BY_A_READER)) await rateGame(context, game);

  const ratings = await loadOwnRatings(context.table, id);
  return Object.fromEntries(
    ratings.map(({ kind, strength, games, history }) => [
      kind,
      {
        ...presentStrength(strength),
        games,
        history: history.map(({ at, rating }) => ({
          at: new Date(at).toISOString(),
          rating: toHundredths(rating),
        })),
      },
    ]),
  );
}

export async function readRatingChanges(context: Context, reader: Reader, id: string) {
  const { game } = await readGame(context, reader, id);
  const { counted = [], voided } = await rateGame(context, game);
  const shown = counted.filter(
    ({ playerId }) => !voided && presentPeople(game).some(({ id }) => id === playerId),
  );
  return {
    changes: shown.flatMap(({ playerId, before, after }) =>
      seatsOf(game, playerId).map((seat) => ({
        seat,
        before: presentStrength(before),
        after: presentStrength(after),
      })),
    ),
  };
}

/** Names and listings are read from the players' own items, so no change of theirs need be copied. */
export async function readLeaderboard(
  { table }: Context,
  readerId: string,
  query: QueryOf<'GET /leaderboard'>,
) {
  const kind = knownKind(query.kind ?? DEFAULT_KIND);
  const most = LIMITS.leaderboardPage;
  // One more than a page, to learn whether another page follows.
  const rows = await listLeaderRows(table, kind, keyIn(query.cursor), most + 1);
  const ids = new Set(rows.slice(0, most).map(({ id }) => id));
  const listed = (await loadVisible(table, readerId, [...ids])).filter(isListed);
  const ratings = await loadRatings(
    table,
    kind,
    listed.map(({ id }) => id),
  );
  const players = listed.flatMap((player) =>
    ratings
      .filter(({ playerId }) => playerId === player.id)
      .map(({ strength, games }) => ({
        ...presentToOthers(player),
        ...presentStrength(strength),
        games,
      })),
  );
  const last = rows.length > most ? rows[most - 1] : undefined;
  return {
    kind,
    // The index lags, so its order may be out of date.
    players: players.sort((a, b) => b.rating - a.rating),
    cursor: last ? cursorFor(last.position) : null,
  };
}
