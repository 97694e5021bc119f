import type { GameSummary } from '../../shared/api/game.ts';
import type { QueryOf } from '../../shared/api/route-types.ts';
import { isMyTurn } from '../../shared/api/turn.ts';
import { isOver } from '../../shared/engine/position.ts';
import type { PlayerCall } from '../http/call.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';
import { chooseSeat } from './access.ts';
import { loadOwnGames } from './own-games.ts';
import { presentGame, summarize } from './present.ts';

type Query = QueryOf<'GET /games'>;

export async function listGames(call: PlayerCall, query: Query) {
  const { table, player } = call;
  const { status, turn, cursor } = query;
  const wantsHistory = !turn && (!status || status === 'ended' || isOver({ status }));

  // Links before history: archiving writes them in the other order, so no game slips between.
  const ids = cursor === undefined ? await linkedGameIds(table, player.id) : [];
  const [linked, history] = await Promise.all([
    loadOwnGames(call, player.id, ids),
    wantsHistory ? readHistory(table, player.id, cursor) : { games: [], cursor: null },
  ]);
  const current = linked.map((game) => {
    const seat = chooseSeat(game, player.id);
    return isOver(game) ? summarize(game, player.id, seat) : presentGame(game, call, seat);
  });
  const past = history.games.filter(({ id }) => !linked.some((game) => game.id === id));
  const games = [...current, ...past].filter((game) => matches(game, query)).sort(byUrgency);
  return { games, cursor: history.cursor };
}

function matches(game: GameSummary, { status, turn }: Query): boolean {
  if (turn && !isMyTurn(game)) return false;
  return !status || status === game.status || status === (isOver(game) ? 'ended' : 'unfinished');
}

/** My turn first, by the time left; then running games, waiting ones and ended ones, newest first. */
function byUrgency(a: GameSummary, b: GameSummary): number {
  return (
    rank(a) - rank(b) ||
    ownDeadline(a) - ownDeadline(b) ||
    b.movedAt.localeCompare(a.movedAt) ||
    b.id.localeCompare(a.id)
  );
}

function rank(game: GameSummary): number {
  if (game.status === 'active') return isMyTurn(game) ? 0 : 1;
  return game.status === 'waiting' ? 2 : 3;
}

function ownDeadline({ you, seats }: GameSummary): number {
  const deadline = you === null ? null : seats[you]?.deadline;
  return deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
}
