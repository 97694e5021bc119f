import { LIMITS } from '../../shared/api/limits.ts';
import { chooseSeat } from '../games/access.ts';
import { readChat } from '../games/chat.ts';
import { loadOwnGames } from '../games/own-games.ts';
import { presentEvents, presentGame } from '../games/present.ts';
import type { PlayerCall } from '../http/call.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';

const AMONG_UNFINISHED = /^u([0-9a-z]{16})$/;
const START_OF_HISTORY = 'h';

/** One page of a player's games, each as they may see it: unfinished ones first, then history. */
export async function exportGames(call: PlayerCall, cursor: string | undefined) {
  const { id } = call.player;
  const page = await pageOfIds(call, cursor);
  const games = (await loadOwnGames(call, id, page.ids)).map(async (game) => {
    const seat = chooseSeat(game, id);
    return {
      game: presentGame(game, call, seat),
      events: presentEvents(game, seat),
      chat: seat === null ? [] : await readChat(call, game),
    };
  });
  return { games: await Promise.all(games), cursor: page.cursor };
}

async function pageOfIds({ table, player }: PlayerCall, cursor: string | undefined) {
  const after = cursor === undefined ? '' : AMONG_UNFINISHED.exec(cursor)?.[1];
  if (after === undefined) {
    const page = await readHistory(
      table,
      player.id,
      cursor === START_OF_HISTORY ? undefined : cursor,
    );
    return { ids: page.games.map(({ id }) => id), cursor: page.cursor };
  }
  const rest = (await linkedGameIds(table, player.id)).filter((id) => id > after);
  const ids = rest.slice(0, LIMITS.historyPage);
  return { ids, cursor: rest.length > ids.length ? `u${ids.at(-1)}` : START_OF_HISTORY };
}
