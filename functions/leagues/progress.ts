import { LRUCache } from 'lru-cache';
import type { LeagueProgress } from '../../shared/api/league.ts';
import { summarize } from '../../shared/api/present.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { openFixtures } from '../../shared/leagues/league.ts';
import type { Context } from '../context.ts';
import { loadGames } from '../games/own-games.ts';
import { gameKey } from '../store/games.ts';
import { gameIdOf, type StoredLeague } from '../store/leagues.ts';

/** Up to this many games are always read afresh. */
const FEW_GAMES = 20;
/** An answer from more games is kept this long for each, so that it costs a read a second. */
const KEPT_MS_A_GAME = 1000;

const recent = new LRUCache<string, LeagueProgress>({ max: 20 });

/** Whom a league's running games are waiting for, from what a spectator sees of them. */
export async function readProgress(
  context: Context,
  stored: StoredLeague,
  load = (ids: string[]) => loadGames(context, ids.map(gameKey)),
): Promise<LeagueProgress> {
  const { league } = stored;
  const now = context.now();
  const ids = openFixtures(league).map((index) => gameIdOf(stored, at(league.fixtures, index)));
  const key = `${league.id} ${league.log.at(-1)?.number}`;
  const known = recent.get(key);
  const age = known ? now - Date.parse(known.asOf) : -1;
  if (known && age >= 0 && age < ids.length * KEPT_MS_A_GAME) return known;

  const games = (await load(ids))
    .filter((game) => !isOver(game))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const waits = games.map(waitsIn);
  const players = league.members
    .flatMap(({ id: playerId }) => {
      const own = waits.flat().filter((wait) => wait.playerId === playerId);
      return own.length > 0 ? { playerId, games: own.length, deadline: nearest(own) } : [];
    })
    .sort((a, b) => (a.deadline ?? '').localeCompare(b.deadline ?? '') || b.games - a.games);
  const progress = {
    asOf: new Date(now).toISOString(),
    players,
    games: games.map(({ id, movedAt }, index) => ({
      id,
      waitingFor: at(waits, index).map(({ playerId }) => playerId),
      deadline: nearest(at(waits, index)),
      movedAt: new Date(movedAt).toISOString(),
    })),
  };
  if (ids.length > FEW_GAMES && !stored.unsettled) recent.set(key, progress);
  return progress;
}

function waitsIn(game: Game) {
  const { seats, waitingFor } = summarize(game, undefined, null);
  return waitingFor.flatMap((seat) => {
    const { playerId, deadline } = at(seats, seat);
    return playerId === null ? [] : { playerId, deadline };
  });
}

const nearest = (waits: { deadline: string | null }[]) =>
  waits.flatMap(({ deadline }) => deadline ?? []).sort()[0] ?? null;
