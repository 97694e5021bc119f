import { seatsOf, type Game, type Person } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import { describeError } from '../log.ts';
import { problem } from '../problem.ts';
import type { Context } from '../context.ts';
import {
  linkedGameIds,
  linkGame,
  loadLinks,
  UNINDEXED_GAMES,
  unlinkGame,
} from '../store/game-links.ts';
import { gameKey, recallGame, unpackGame } from '../store/games.ts';
import type { Key } from '../store/item.ts';
import { listIndexed } from '../store/game-indexes.ts';
import { belongsIn } from './access.ts';

const GAMES_A_BATCH = 50;

export interface Candidate {
  id: string;
  /** The stored game's checksum, if the turn index listed it. */
  checksum?: string;
}

/** Links these players to the game, and marks the game if it must go in the turn index. */
export async function linkPlayers({ table }: Context, game: Game, ids: string[]): Promise<Game> {
  const links = await Promise.all(ids.map((id) => linkGame(table, id, game.id)));
  return links.some(({ indexed }) => indexed) ? { ...game, indexed: true } : game;
}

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

/** In order of id, the linked games that may await the player, or have ended, or all of them. */
export async function findCandidates(
  { table }: Context,
  playerId: string,
  which: 'awaiting' | 'ended' | 'all',
): Promise<Candidate[]> {
  const links = await loadLinks(table, playerId);
  if (which === 'all' || links.length <= UNINDEXED_GAMES) {
    return links.map(({ gameId }) => ({ id: gameId }));
  }
  const listed = await listIndexed(table, playerId, which);
  return links.flatMap(({ gameId: id, indexed }) => {
    if (!indexed) return [{ id }];
    const checksum = listed.get(gameKey(id).pk);
    return checksum === undefined ? [] : [{ id, checksum }];
  });
}

/** The player's own games among the candidates, in the same order. */
export async function loadCandidates(context: Context, playerId: string, candidates: Candidate[]) {
  const recalled = candidates.map(({ id, checksum }) => recallGame(id, checksum));
  const unknown = candidates.filter((_, index) => !recalled[index]).map(({ id }) => id);
  const loaded = await loadOwnGames(context, playerId, unknown);
  return candidates
    .flatMap(({ id }, index) => recalled[index] ?? loaded.find((game) => game.id === id) ?? [])
    .filter((game) => belongsIn(game, playerId));
}

/** Reads a batch at a time, so that a caller whose page is full has read little in vain. */
export async function* eachCandidate(context: Context, playerId: string, candidates: Candidate[]) {
  for (let start = 0; start < candidates.length; start += GAMES_A_BATCH) {
    yield* await loadCandidates(context, playerId, candidates.slice(start, start + GAMES_A_BATCH));
  }
}

export async function requireRoomForGame(context: Context, id: string): Promise<void> {
  if (await hasRoom(context, id, (game) => seatsOf(game, id).length > 0)) return;
  throw problem(
    'too-many-games',
    message('problems.game.tooMany', { most: LIMITS.unfinishedGames }),
  );
}

/** Pending challenges count only against new challenges, so they never stop a player's own games. */
export async function requireRoomForChallenge(context: Context, { id, name }: Person) {
  if (await hasRoom(context, id, () => true)) return;
  throw problem(
    'too-many-games',
    message('problems.opponent.tooManyGames', { name: quote(name), most: LIMITS.unfinishedGames }),
  );
}

async function hasRoom(context: Context, playerId: string, counts: (game: Game) => boolean) {
  if (context.settings.limitsOff) return true;
  const ids = await linkedGameIds(context.table, playerId);
  if (ids.length < LIMITS.unfinishedGames) return true;
  const games = await loadOwnGames(context, playerId, ids);
  return games.filter((game) => !isOver(game) && counts(game)).length < LIMITS.unfinishedGames;
}
