import { presentEvents } from '../../shared/api/present.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { chooseSeat, showGame } from '../games/access.ts';
import { readChat } from '../games/chat.ts';
import { cursorAfterLinked, listGameIds } from '../games/list.ts';
import { findCandidates, loadOwnGames } from '../games/own-games.ts';
import { listLeagues } from '../leagues/own-leagues.ts';
import { readOwnActs } from '../host/log.ts';
import { teamChatsOf } from '../leagues/team-chat.ts';
import { presentReceiver } from '../notify/receivers.ts';
import { Page } from '../paging.ts';
import { presentPasskeys } from '../passkeys/list.ts';
import { readRatings } from '../ratings/read.ts';
import type { Context } from '../context.ts';
import type { StoredPlayer } from '../store/players.ts';
import { readAccepts } from './bots.ts';
import { madeReportsSlot } from '../store/reports.ts';
import { load } from '../store/update.ts';
import { loadReceivers } from '../store/receivers.ts';
import { presentMe, presentToken } from './present.ts';
import { readBests, readOpponents } from './standings.ts';
import { readStats } from './stats.ts';

// Games come as the player may see them: unfinished ones first, by id, and then the history.

/** The player, and the token that they are using. */
interface Session {
  player: StoredPlayer;
  tokenId: string;
}

type Listing = Awaited<ReturnType<typeof listGameIds>>;

export async function exportPage(context: Context, session: Session, cursor: string | undefined) {
  const { id } = session.player;
  const isFirst = cursor === undefined;
  const listing = await listGameIds(context, id, cursor ?? cursorAfterLinked());
  // The account counts games that have just ended, which are read along with the page's own.
  const ended = isFirst ? await findCandidates(context, id, 'ended') : [];
  const ids = new Set([...listing.listed, ...ended].map((game) => game.id));
  const loaded = await loadOwnGames(context, id, [...ids]);

  const page = new Page();
  const account = isFirst
    ? await accountOf(context, session, page, loaded.filter(isOver))
    : undefined;
  return { account, ...(await fillWithGames(context, id, page, listing, loaded)) };
}

async function accountOf(
  context: Context,
  { player, tokenId }: Session,
  page: Page,
  ended: Game[],
) {
  const { acts, cursor: hostActsCursor } = await readOwnActs(context.table, player.id);
  const { leagues, cursor } = await listLeagues(context, player.id, {});
  const organised = leagues.flatMap(({ id, you }) => (you.organiser ? id : []));
  const me = {
    ...presentMe(player, context.now()),
    tokens: player.tokens.map((token) => presentToken(token, tokenId)),
    passkeys: presentPasskeys(player),
    accepts: await readAccepts(context, player.id),
    stats: await readStats(context, player.id, ended),
    ratings: await readRatings(context, player.id, ended),
    hostActs: acts,
    hostActsCursor: hostActsCursor ?? undefined,
    reports: (await load(context.table, madeReportsSlot(player.id)))?.reports ?? [],
    receivers: (await loadReceivers(context.table, player.id)).map(presentReceiver),
    leagueReceivers: await teamChatsOf(context, player.id, organised),
  };
  const leaguesCursor = cursor ?? undefined;
  page.add({ ...me, leagues });
  const reading = { page, ended };
  const { opponents, cursor: opponentsCursor } = await readOpponents(context, player.id, reading);
  const { bests, cursor: bestsCursor } = await readBests(context, player.id, reading);
  return { ...me, opponents, bests, leagues, opponentsCursor, bestsCursor, leaguesCursor };
}

async function fillWithGames(
  context: Context,
  playerId: string,
  page: Page,
  listing: Listing,
  loaded: Game[],
) {
  const games = [];
  let cursor = listing.start;
  // One at a time, since a single game's chat can fill the page.
  for (const { id, cursorAfter } of listing.listed) {
    const game = loaded.find((other) => other.id === id);
    if (game) {
      const entry = await entryFor(context, playerId, game);
      if (!page.add(entry)) return { games, cursor };
      games.push(entry);
    }
    cursor = cursorAfter;
  }
  return { games, cursor: listing.afterAll };
}

async function entryFor(context: Context, playerId: string, game: Game) {
  const seat = chooseSeat(game, playerId);
  return {
    game: showGame(context, game, playerId, seat),
    events: presentEvents(game, seat),
    chat: seat === null ? [] : await readChat(context.table, playerId, game),
  };
}
