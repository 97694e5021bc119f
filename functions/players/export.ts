import { LIMITS } from '../../shared/api/limits.ts';
import type { Game } from '../../shared/engine/game.ts';
import { chooseSeat } from '../games/access.ts';
import { readChat } from '../games/chat.ts';
import { loadLinkedGames, loadOwnGames } from '../games/own-games.ts';
import { presentEvents, presentGame } from '../games/present.ts';
import type { PlayerCall } from '../http/call.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';
import { presentMe, presentToken } from './present.ts';
import { readBests, readOpponents } from './standings.ts';

// Games come as the player may see them: unfinished ones first, by id, and then the history.

const AMONG_UNFINISHED = /^u([0-9a-z]{16})$/;
const START_OF_HISTORY = 'h';

export async function exportFirstPage(call: PlayerCall) {
  const { player, tokenId } = call;
  const linked = await loadLinkedGames(call, player.id);
  const account = {
    ...presentMe(player, call.now()),
    tokens: player.tokens.map((token) => presentToken(token, tokenId)),
    opponents: await readOpponents(call, player.id, linked),
    bests: await readBests(call, player.id, linked),
  };
  const { ids, cursor } = pageOfUnfinished(linked.map(({ id }) => id).sort());
  const games = linked.filter(({ id }) => ids.includes(id));
  return { account, games: await entriesFor(call, games), cursor };
}

export async function exportLaterPage(call: PlayerCall, after: string) {
  const { ids, cursor } = await pageAfter(call, after);
  return { games: await entriesFor(call, await loadOwnGames(call, call.player.id, ids)), cursor };
}

function entriesFor(call: PlayerCall, games: Game[]) {
  const entries = games.map(async (game) => {
    const seat = chooseSeat(game, call.player.id);
    return {
      game: presentGame(game, call, seat),
      events: presentEvents(game, seat),
      chat: seat === null ? [] : await readChat(call, game),
    };
  });
  return Promise.all(entries);
}

async function pageAfter({ table, player }: PlayerCall, cursor: string) {
  const lastId = AMONG_UNFINISHED.exec(cursor)?.[1];
  if (lastId !== undefined) {
    return pageOfUnfinished((await linkedGameIds(table, player.id)).filter((id) => id > lastId));
  }
  const page = await readHistory(
    table,
    player.id,
    cursor === START_OF_HISTORY ? undefined : cursor,
  );
  return { ids: page.games.map(({ id }) => id), cursor: page.cursor };
}

function pageOfUnfinished(rest: string[]) {
  const ids = rest.slice(0, LIMITS.historyPage);
  return { ids, cursor: rest.length > ids.length ? `u${ids.at(-1)}` : START_OF_HISTORY };
}
