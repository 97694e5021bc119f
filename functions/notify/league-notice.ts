import type { LeagueProgress } from '../../shared/api/league.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import {
  belongsToLeague,
  isDecided,
  type Fixture,
  type Happening,
  type League,
} from '../../shared/leagues/league.ts';
import type { Context } from '../context.ts';
import { Pace } from '../leagues/pace.ts';
import { readProgress } from '../leagues/progress.ts';
import { loadGame } from '../store/games.ts';
import { unlessUnreadable } from '../store/item.ts';
import { gameIdOf, type StoredLeague } from '../store/leagues.ts';
import type { Notice } from './notice.ts';

/** A stretch of a league's log, as it waits to be sent. It holds no names. */
export interface PendingLeagueNotice extends Pick<Notice, 'id' | 'playerId' | 'at' | 'standsFor'> {
  /** A `post` goes to the team's chat, and its `playerId` is the organiser's. */
  type: 'league' | 'post';
  game: null;
  leagueId: string;
  after: number;
  upTo: number;
  isDigest?: boolean;
}

/** It holds nothing that a spectator could not read. */
export interface LeagueNotice extends PendingLeagueNotice {
  about: {
    league: League;
    news: Happening[];
    /** The ids of the games that have ended, by fixture. */
    gameIds: Map<number, string>;
    /** In a digest, whom the games are waiting for. */
    awaited?: LeagueProgress['players'];
    /** Where its link leads: a page that its player may open. It holds no secret. */
    path: string;
  };
}

/** The notice with today's names and standings, or nothing if it is no longer news. */
export async function describeLeagueNotice(
  context: Context,
  notice: PendingLeagueNotice,
  stored: StoredLeague,
): Promise<LeagueNotice | undefined> {
  const { league, told } = stored;
  const news = league.log
    .filter(({ number }) => number > notice.after && number <= notice.upTo)
    .filter((one) =>
      notice.type === 'post'
        ? isForChat(league, one)
        : playersToTell(league, one).includes(notice.playerId),
    );
  const isDigest = notice.isDigest && league.status === 'running' && told?.digestAt === notice.at;
  if (news.length === 0 && !isDigest) return undefined;

  const results = news.flatMap((one) => (one.type === 'result' ? one.fixture : []));
  const gameIds = new Map(
    results.map((index) => [index, gameIdOf(stored, at(league.fixtures, index))]),
  );
  const awaited = isDigest ? await awaitedIn(context, stored) : undefined;
  return { ...notice, about: { league, news, gameIds, awaited, path: pathFor(notice, stored) } };
}

function pathFor({ playerId }: PendingLeagueNotice, { league }: StoredLeague) {
  // Whoever is removed before the start can no longer see the league.
  return belongsToLeague(league, playerId) ? `/leagues/${league.id}` : '/';
}

/** A digest is in no hurry, so it reads the games a few at a time and not in batches. */
async function awaitedIn(context: Context, stored: StoredLeague) {
  const { players } = await readProgress(context, stored, async (ids) => {
    const games: Game[] = [];
    await new Pace(context.settings, Infinity).each(ids, async (id) => {
      const found = await unlessUnreadable(context, loadGame(context.table, id));
      if (found) games.push(found.game);
    });
    return games;
  });
  return players;
}

function isForChat(league: League, news: Happening): boolean {
  if (news.type === 'result') return !at(league.fixtures, news.fixture).voided;
  if (news.type === 'winner') return isLastWord(league, news);
  // Who came and went before the start is of no interest.
  if (news.type === 'left')
    return league.members.some((one) => one.id === news.playerId && one.left);
  return news.type !== 'nudge' && news.type !== 'season';
}

/** A voided or replayed game can take a finish back. */
const isLastWord = ({ status, log }: League, news: Happening) =>
  status === 'finished' && log.findLast(({ type }) => type === 'winner') === news;

/** The ids of those to whom this is news, as the league stands now. */
export function playersToTell(league: League, news: Happening): string[] {
  const { status, members, organiser, fixtures } = league;
  const staying = members.filter(({ left }) => !left).map(({ id }) => id);
  const everyone = [...new Set([...staying, organiser.id])];
  const others = staying.filter((id) => id !== organiser.id);
  const ifRunning = (ids: string[]) => (status === 'running' ? ids : []);
  const playing = (games: Fixture[]) =>
    games.flatMap((game) => (isDecided(game) ? [] : game.players.map((s) => at(members, s).id)));

  switch (news.type) {
    case 'start':
      return ifRunning(staying);
    case 'round':
      return ifRunning(playing(fixtures.filter((f) => f.round === news.round && f.attempt === 0)));
    case 'replay':
      return ifRunning(playing([at(fixtures, news.fixture)]));
    case 'nudge':
      return ifRunning(others.filter((id) => news.playerIds.includes(id)));
    case 'winner':
      return isLastWord(league, news) ? everyone : [];
    case 'cancel':
      return league.ending === 'lapsed' ? everyone : others;
    case 'season':
      return status === 'open' ? others : [];
    case 'left':
      return news.why === 'removed' && !staying.includes(news.playerId) ? [news.playerId] : [];
    default:
      return [];
  }
}
