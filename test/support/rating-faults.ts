import { isDeepStrictEqual } from 'node:util';
import { RawTable } from '../../cli/admin/raw-table.ts';
import { afterPeriod, NEWCOMER } from '../../functions/ratings/glicko.ts';
import type { Database } from '../../functions/store/database.ts';
import { unpackGame } from '../../functions/store/games.ts';
import { upgrade } from '../../functions/store/item.ts';
import type { GameRatings, RatingChange, StoredRating } from '../../functions/store/ratings.ts';
import { peopleIn, type Game } from '../../shared/engine/core/game.ts';

interface Contents {
  games: Game[];
  /** By game id. */
  decided: Map<string, GameRatings>;
  ratings: StoredRating[];
}

/**
 * Empty if every rated game has moved both its ratings exactly once, each from where the game before
 * left it. It scans the table, so call it only once the worker has nothing left to do. Give `gameIds`
 * to check only those games and their players, who must have no other rated games.
 */
export async function ratingFaults(database: Database, gameIds?: string[]): Promise<string[]> {
  const all = await readGamesAndRatings(database);
  const games = all.games.filter(({ id }) => gameIds?.includes(id) ?? true);
  const contents = { ...all, games };
  const inGames = await Promise.all(games.map((game) => faultsInGame(game, all.decided)));
  const players = new Map(
    games.flatMap((game) =>
      peopleIn(game)
        .filter(({ deleted }) => game.rated && !deleted)
        .map(({ id }) => [`${id} ${game.kind}`, { id, kind: game.kind }] as const),
    ),
  );
  const inRatings = [...players.values()].map(({ id, kind }) => faultsInRating(contents, id, kind));
  return [...inGames, ...inRatings].flat();
}

export async function readGamesAndRatings(database: Database): Promise<Contents> {
  const contents: Contents = { games: [], decided: new Map(), ratings: [] };
  for await (const item of new RawTable(database).scanPlain()) {
    const [[type, id = ''], sk] = [String(item.pk).split('#'), String(item.sk)];
    if (sk.startsWith('rating#')) contents.ratings.push(item.data as StoredRating);
    else if (sk === 'ratings') contents.decided.set(id, item.data as GameRatings);
    else if (type === 'game' && sk === 'game') {
      // Some tests damage a game on purpose.
      const stored = await Promise.resolve(item)
        .then((found) => unpackGame(upgrade(found)))
        .catch(() => undefined);
      if (stored) contents.games.push(stored.game);
    }
  }
  return contents;
}

function shouldCount({ rated, status, ending, log }: Game) {
  const nobodyCame = ending?.reason === 'timeout' && log.every(({ seat }) => seat === undefined);
  return rated && status === 'finished' && !nobodyCame;
}

async function faultsInGame(game: Game, decided: Contents['decided']): Promise<string[]> {
  const { counted, voided } = decided.get(game.id) ?? {};
  if (!shouldCount(game)) {
    return counted ? [`${game.id} has moved ratings, and has no rated result.`] : [];
  }
  if (game.voidedBy) return voided ? [] : [`${game.id} is voided, and still counts.`];
  if (counted?.length !== 2 || voided) return [`${game.id} does not count for both players.`];

  const faults = [];
  for (const [seat, { playerId, before, after }] of counted.entries()) {
    const score = game.winners.length === 1 ? Number(game.winners[0] === seat) : 0.5;
    const opponent = counted[1 - seat]?.before ?? NEWCOMER;
    const isRight = isDeepStrictEqual(after, await afterPeriod(before, [{ opponent, score }]));
    if (!isRight || playerId !== peopleIn(game)[seat]?.id) {
      faults.push(`${game.id} has moved the rating of seat ${seat} wrongly.`);
    }
  }
  return faults;
}

function faultsInRating({ games, decided, ratings }: Contents, id: string, kind: string) {
  const own = games.filter(
    (game) => game.kind === kind && peopleIn(game).some((person) => person.id === id),
  );
  const changes = own
    .flatMap((game): RatingChange[] => Object.values(decided.get(game.id) ?? {}).flat())
    .filter(({ playerId }) => playerId === id)
    .sort((a, b) => a.step - b.step);
  const isChain = changes.every(
    ({ step, before }, index) =>
      step === index && isDeepStrictEqual(before, changes[index - 1]?.after ?? NEWCOMER),
  );
  if (!isChain) return [`The changes to the ${kind} rating of ${id} do not follow each other.`];

  const stored = ratings.find((rating) => rating.playerId === id && rating.kind === kind);
  const counting = own.filter((game) => shouldCount(game) && !game.voidedBy);
  const actual = [stored?.strength ?? NEWCOMER, stored?.games ?? 0];
  const expected = [changes.at(-1)?.after ?? NEWCOMER, counting.length];
  if (isDeepStrictEqual(actual, expected)) return [];
  return [
    `The ${kind} rating of ${id} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}.`,
  ];
}
