import { presentEvents } from '../../shared/api/present.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { LIMITS } from '../../shared/limits.ts';
import { chooseSeat, showGame } from '../games/access.ts';
import { readChat } from '../games/chat.ts';
import { cursorAfterLinked, parseCursor, START_OF_HISTORY } from '../games/list.ts';
import { findCandidates, loadOwnGames } from '../games/own-games.ts';
import { Page } from '../paging.ts';
import type { Context } from '../context.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { positionOf, readHistory } from '../store/history.ts';
import type { StoredPlayer } from '../store/players.ts';
import { presentMe, presentToken } from './present.ts';
import { readBests, readOpponents } from './standings.ts';

// Games come as the player may see them: unfinished ones first, by id, and then the history.

/** The player, and the token that they are using. */
interface Session {
  player: StoredPlayer;
  tokenId: string;
}

type Listing = Awaited<ReturnType<typeof listFrom>>;

export async function exportPage(context: Context, session: Session, cursor: string | undefined) {
  const { id } = session.player;
  const isFirst = cursor === undefined;
  const listing = await listFrom(context, id, cursor ?? cursorAfterLinked());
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
  const me = {
    ...presentMe(player, context.now()),
    tokens: player.tokens.map((token) => presentToken(token, tokenId)),
  };
  page.add(me);
  const reading = { page, ended };
  const { opponents, cursor: opponentsCursor } = await readOpponents(context, player.id, reading);
  const { bests, cursor: bestsCursor } = await readBests(context, player.id, reading);
  return { ...me, opponents, bests, opponentsCursor, bestsCursor };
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

/** The most games that a page may hold, with the cursor after each and after them all. */
async function listFrom({ table }: Context, playerId: string, start: string) {
  const { linkedAfter, inHistory } = parseCursor(start);
  if (linkedAfter === null) {
    const history = await readHistory(table, playerId, inHistory);
    const listed = history.games.map((game) => ({ id: game.id, cursorAfter: positionOf(game) }));
    return { start, listed, afterAll: history.cursor };
  }
  const rest = (await linkedGameIds(table, playerId)).filter((id) => id > linkedAfter);
  const ids = rest.slice(0, LIMITS.historyPage);
  return {
    start,
    listed: ids.map((id) => ({ id, cursorAfter: cursorAfterLinked(id) })),
    afterAll: rest.length > ids.length ? cursorAfterLinked(ids.at(-1)) : START_OF_HISTORY,
  };
}

async function entryFor(context: Context, playerId: string, game: Game) {
  const seat = chooseSeat(game, playerId);
  return {
    game: showGame(context, game, playerId, seat),
    events: presentEvents(game, seat),
    chat: seat === null ? [] : await readChat(context.table, playerId, game),
  };
}
