import { everyoneIn, hasEmptySeat } from '../../shared/engine/game.ts';
import type { PlayerCall } from '../http/call.ts';
import { blockedBy } from '../players/blocks.ts';
import { LIST_INDEX } from '../store/definition.ts';
import { LOBBY } from '../store/games.ts';
import { chooseSeat } from './access.ts';
import { loadGames } from './own-games.ts';
import { presentGame } from './present.ts';

const MOST_SHOWN = 50;

export async function listLobby(call: PlayerCall) {
  const { table, player } = call;
  const [rows, blocked] = await Promise.all([
    table.queryIndex(LIST_INDEX, LOBBY, { descending: true, limit: MOST_SHOWN }),
    blockedBy(table, player.id),
  ]);
  const games = await loadGames(
    call,
    rows.map(({ pk, sk }) => ({ pk, sk })),
  );
  return games
    .filter((game) => hasEmptySeat(game, 'anyone'))
    .filter((game) => !everyoneIn(game).some((id) => blocked.includes(id)))
    .sort((a, b) => b.createdAt - a.createdAt)
    .map((game) => presentGame(game, call, chooseSeat(game, player.id)));
}
