import { LIMITS } from '../../shared/api/limits.ts';
import type { Game } from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import { chooseSeat } from '../games/access.ts';
import { readChat } from '../games/chat.ts';
import { cursorAfterLinked, parseCursor, START_OF_HISTORY } from '../games/cursor.ts';
import { findCandidates, loadOwnGames } from '../games/own-games.ts';
import { presentEvents, presentGame } from '../games/present.ts';
import type { PlayerCall } from '../http/call.ts';
import { Page } from '../paging.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { positionOf, readHistory } from '../store/history.ts';
import { presentMe, presentToken } from './present.ts';
import { readBests, readOpponents } from './standings.ts';

// Games come as the player may see them: unfinished ones first, by id, and then the history.

type Listing = Awaited<ReturnType<typeof listFrom>>;

export async function exportPage(call: PlayerCall, cursor: string | undefined) {
  const { id } = call.player;
  const isFirst = cursor === undefined;
  const listing = await listFrom(call, cursor ?? cursorAfterLinked());
  // The account counts games that have just ended, which are read along with the page's own.
  const ended = isFirst ? await findCandidates(call, id, 'ended') : [];
  const ids = new Set([...listing.listed, ...ended].map((game) => game.id));
  const loaded = await loadOwnGames(call, id, [...ids]);

  const page = new Page();
  const account = isFirst ? await accountOf(call, page, loaded.filter(isOver)) : undefined;
  return { account, ...(await fillWithGames(call, page, listing, loaded)) };
}

async function accountOf(call: PlayerCall, page: Page, ended: Game[]) {
  const { player, tokenId } = call;
  const me = {
    ...presentMe(player, call.now()),
    tokens: player.tokens.map((token) => presentToken(token, tokenId)),
  };
  page.add(me);
  const reading = { page, ended };
  const { opponents, cursor: opponentsCursor } = await readOpponents(call, player.id, reading);
  const { bests, cursor: bestsCursor } = await readBests(call, player.id, reading);
  return { ...me, opponents, bests, opponentsCursor, bestsCursor };
}

async function fillWithGames(call: PlayerCall, page: Page, listing: Listing, loaded: Game[]) {
  const games = [];
  let cursor = listing.start;
  // One at a time, since a single game's chat can fill the page.
  for (const { id, cursorAfter } of listing.listed) {
    const game = loaded.find((other) => other.id === id);
    if (game) {
      const entry = await entryFor(call, game);
      if (!page.add(entry)) return { games, cursor };
      games.push(entry);
    }
    cursor = cursorAfter;
  }
  return { games, cursor: listing.afterAll };
}

/** The most games that a page may hold, with the cursor after each and after them all. */
async function listFrom({ table, player }: PlayerCall, start: string) {
  const { linkedAfter, inHistory } = parseCursor(start);
  if (linkedAfter === null) {
    const history = await readHistory(table, player.id, inHistory);
    const listed = history.games.map((game) => ({ id: game.id, cursorAfter: positionOf(game) }));
    return { start, listed, afterAll: history.cursor };
  }
  const rest = (await linkedGameIds(table, player.id)).filter((id) => id > linkedAfter);
  const ids = rest.slice(0, LIMITS.historyPage);
  return {
    start,
    listed: ids.map((id) => ({ id, cursorAfter: cursorAfterLinked(id) })),
    afterAll: rest.length > ids.length ? cursorAfterLinked(ids.at(-1)) : START_OF_HISTORY,
  };
}

async function entryFor(call: PlayerCall, game: Game) {
  const seat = chooseSeat(game, call.player.id);
  return {
    game: presentGame(game, call, seat),
    events: presentEvents(game, seat),
    chat: seat === null ? [] : await readChat(call, game),
  };
}
