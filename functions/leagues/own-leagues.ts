import type { QueryOf } from '../../shared/api/routes/index.ts';
import type { Person } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { belongsToLeague, memberOf, type League } from '../../shared/leagues/league.ts';
import { withPerson } from '../../shared/leagues/life.ts';
import { isCurrent } from '../../shared/leagues/schedule.ts';
import { LEAGUE_LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Context } from '../context.ts';
import { describeError } from '../log.ts';
import { recheck } from '../players/recheck.ts';
import { problem } from '../problem.ts';
import {
  isLeagueCursor,
  linkedLeagueIds,
  pageOfLeagueIds,
  unlinkLeague,
} from '../store/league-links.ts';
import { leagueSlot, unpackLeague } from '../store/leagues.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { withLapse } from './change.ts';
import { summarizeLeague } from './present.ts';
import { changeAndSettle } from './settle.ts';

const ENTRIES: RateLimit = {
  name: 'league',
  most: LEAGUE_LIMITS.leaguesADay,
  windowSeconds: 24 * 60 * 60,
  explanation: message('problems.limits.leagues', { most: LEAGUE_LIMITS.leaguesADay }),
};

export async function listLeagues(
  context: Context,
  playerId: string,
  { current, cursor }: QueryOf<'GET /leagues'>,
) {
  if (cursor !== undefined && !isLeagueCursor(cursor)) {
    throw problem('bad-request', message('problems.technical.badCursor'));
  }
  const page = current ? undefined : await pageOfLeagueIds(context.table, playerId, cursor);
  const found = await (page ? loadLeagues(context, page.ids) : currentLeagues(context, playerId));
  const leagues = found
    .filter((league) => belongsToLeague(league, playerId))
    .sort((a, b) => b.createdAt - a.createdAt || b.id.localeCompare(a.id))
    .map((league) => summarizeLeague(league, playerId));
  return { leagues, cursor: page?.cursor ?? null };
}

export async function hasRoomForLeague(context: Context, playerId: string): Promise<boolean> {
  if (context.settings.limitsOff) return true;
  const ids = await linkedLeagueIds(context.table, playerId);
  if (ids.length < LEAGUE_LIMITS.unfinishedLeagues) return true;
  const counts = (league: League) => {
    const member = memberOf(league, playerId);
    return !isOver(league) && (league.organiser.id === playerId || (member && !member.left));
  };
  return (
    (await currentLeagues(context, playerId)).filter(counts).length <
    LEAGUE_LIMITS.unfinishedLeagues
  );
}

/** Counts making or joining a league, or refuses it. */
export async function requireRoomForLeague(context: Context, playerId: string): Promise<void> {
  if (!(await hasRoomForLeague(context, playerId))) {
    const most = LEAGUE_LIMITS.unfinishedLeagues;
    throw problem('too-many-leagues', message('problems.league.tooMany', { most }));
  }
  await countAgainst(context, ENTRIES, playerId);
}

/** The leagues that a change to a player must reach at once. Of many, ended ones can wait. */
export async function urgentLeagueIds(context: Context, playerId: string): Promise<string[]> {
  const ids = await linkedLeagueIds(context.table, playerId);
  if (ids.length <= LEAGUE_LIMITS.unfinishedLeagues) return ids;
  return (await currentLeagues(context, playerId)).flatMap((one) => (isOver(one) ? [] : one.id));
}

/** Gives a league a player's new name, or takes them out if they are gone. Harmless to repeat. */
export const copyToLeague = (context: Context, person: Person, id: string) =>
  changeAndSettle(context, id, ({ league }) => withPerson(league, person, context.now()));

/** Call this after a request has put these people's names in a league. */
export async function recheckInLeague(context: Context, people: Person[], id: string) {
  const copy = (latest: Person) => copyToLeague(context, latest, id);
  try {
    await Promise.all(people.map((person) => recheck(context, person, copy)));
  } catch (error) {
    // The request's own change is saved, so it must not be told that it failed.
    context.log({ level: 'warn', league: id, error: describeError(error) });
  }
}

/** It also drops the links to leagues that are no longer current. */
async function currentLeagues(context: Context, playerId: string): Promise<League[]> {
  const { table } = context;
  const leagues = await loadLeagues(context, await linkedLeagueIds(table, playerId));
  const past = leagues.filter((league) => !isCurrent(league, context.now()));
  await Promise.all(past.map(({ id }) => unlinkLeague(table, playerId, id)));
  return leagues.filter((league) => !past.includes(league));
}

async function loadLeagues({ table, log, now }: Context, ids: string[]): Promise<League[]> {
  const items = await table.getMany(ids.map((id) => leagueSlot(id).key));
  return items.flatMap((item) => {
    try {
      return withLapse(unpackLeague(item), now()).league;
    } catch (error) {
      // One damaged league must not take a whole list with it.
      log({ level: 'error', item: item.pk, error: describeError(error) });
      return [];
    }
  });
}
