import type { Context, Reader } from '../context.ts';
import { loadLeague } from '../store/leagues.ts';
import { maySeeLeague } from './access.ts';

// The routes of play load this file only for somebody who has no other right to see a game.

/** Whoever may see a league may watch its games, as any spectator does. */
export async function mayWatchGamesOf({ table }: Context, leagueId: string, reader: Reader) {
  const stored = await loadLeague(table, leagueId);
  return stored !== undefined && maySeeLeague(stored, reader);
}
