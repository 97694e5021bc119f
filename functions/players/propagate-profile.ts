import type { Person } from '../../shared/engine/core/game.ts';
import { copyToLeague, urgentLeagueIds } from '../leagues/own-leagues.ts';
import { describeError } from '../log.ts';
import { newId } from '../secrets.ts';
import type { Context } from '../context.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { personOf, type StoredPlayer } from '../store/players.ts';
import { copyToGame } from './profile-copies.ts';
import { copyAndRecheck } from './recheck.ts';

const GAMES_AT_ONCE = 20;

/** Marks the player as due for the worker, in the same write as the change itself. */
export function markForPropagation(player: StoredPlayer, now: number, reach: 'unfinished' | 'all') {
  const toHistory = reach === 'all' || (player.spreading?.toHistory ?? false);
  return { ...player, spreading: { id: newId(), since: now, toHistory } };
}

/** Updates the first games within the request, so that the player sees the change at once. */
export async function startPropagating(context: Context, player: StoredPlayer): Promise<void> {
  try {
    await propagateToLeagues(context, personOf(player), await urgentLeagueIds(context, player.id));
    const ids = await linkedGameIds(context.table, player.id);
    await propagateToGames(context, personOf(player), ids.slice(0, GAMES_AT_ONCE));
  } catch (error) {
    // The change itself is saved, and the worker goes over every game anyway.
    context.log({ level: 'warn', error: describeError(error) });
  }
}

/** Call this before the games, so that nobody who is leaving can still win a league by them. */
export async function propagateToLeagues(context: Context, person: Person, ids: string[]) {
  if (ids.length === 0) return;
  await copyAndRecheck(context, person, (latest) =>
    Promise.all(ids.map((id) => copyToLeague(context, latest, id))),
  );
}

export async function propagateToGames(context: Context, person: Person, gameIds: string[]) {
  for (let start = 0; start < gameIds.length; start += GAMES_AT_ONCE) {
    const batch = gameIds.slice(start, start + GAMES_AT_ONCE);
    await copyAndRecheck(context, person, (latest) =>
      Promise.all(batch.map((id) => copyToGame(context, latest, id))),
    );
  }
}
