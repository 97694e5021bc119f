import type { GameSummary } from '../../shared/api/game.ts';
import { summarize } from '../../shared/api/present.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import { canClaim, isMyTurn } from '../../shared/api/turn.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from '../context.ts';
import { Page } from '../paging.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { positionOf, readHistory } from '../store/history.ts';
import { chooseSeat, showGame } from './access.ts';
import { knownKind } from './create.ts';
import { eachCandidate, findCandidates } from './own-games.ts';
import { withUnreadCounts } from './unread-chat.ts';

type Query = QueryOf<'GET /games'>;

export async function listGames(context: Context, playerId: string, query: Query) {
  if (query.kind !== undefined) knownKind(query.kind);
  const { games, cursor } = await readPage(context, playerId, query);
  const now = context.now();
  games.sort((a, b) => byUrgency(a, b, now));
  return { games: await withUnreadCounts(context.table, playerId, games), cursor };
}

async function readPage(context: Context, playerId: string, query: Query) {
  const { status, turn } = query;
  const { linkedAfter, inHistory } = parseCursor(query.cursor);
  const onlyEnded = !!status && (status === 'ended' || isOver({ status }));
  const page = new Page();
  const games: GameSummary[] = [];

  // Links before history: archiving writes them in the other order, so no game slips between.
  if (linkedAfter !== null) {
    const which = turn ? 'awaiting' : onlyEnded ? 'ended' : 'all';
    const candidates = await findCandidates(context, playerId, which);
    const rest = candidates.filter(({ id }) => id > linkedAfter);
    for await (const game of eachCandidate(context, playerId, rest)) {
      const seat = chooseSeat(game, playerId);
      const summary = summarize(game, playerId, seat);
      if (!matches(summary, query)) continue;
      const entry = isOver(game) ? summary : showGame(context, game, playerId, seat);
      if (!page.add(entry)) return { games, cursor: cursorAfterLinked(games.at(-1)?.id) };
      games.push(entry);
    }
  }
  if (turn || (status && !onlyEnded)) return { games, cursor: null };

  const history = await readHistory(context.table, playerId, inHistory);
  const past = history.games.filter(
    (game) => matches(game, query) && !games.some(({ id }) => id === game.id),
  );
  if (past.length > 0 && !page.add(past)) return { games, cursor: START_OF_HISTORY };
  return { games: [...games, ...past], cursor: history.cursor };
}

function matches(game: GameSummary, { status, kind, turn }: Query): boolean {
  if (kind && kind !== game.kind) return false;
  if (turn && !isMyTurn(game)) return false;
  return !status || status === game.status || status === (isOver(game) ? 'ended' : 'unfinished');
}

/** Games that need me first, by the time left; then running, waiting and ended ones, newest first. */
function byUrgency(a: GameSummary, b: GameSummary, now: number): number {
  return (
    rank(a, now) - rank(b, now) ||
    ownDeadline(a) - ownDeadline(b) ||
    b.movedAt.localeCompare(a.movedAt) ||
    b.id.localeCompare(a.id)
  );
}

function rank(game: GameSummary, now: number): number {
  if (game.status === 'active') return isMyTurn(game) || canClaim(game, now) ? 0 : 1;
  return game.status === 'waiting' ? 2 : 3;
}

function ownDeadline({ you, seats }: GameSummary): number {
  const deadline = you === null ? null : seats[you]?.deadline;
  return deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
}

// A player's games are paged in two parts: the linked ones in order of id, and then the history.

const AMONG_LINKED = /^u([0-9a-z]{16})?$/;

export const START_OF_HISTORY = 'h';

/** The cursor for the linked games past this one, or for all of them. */
export const cursorAfterLinked = (id = '') => `u${id}`;

/** `linkedAfter` is null once the linked games are done. */
function parseCursor(cursor = cursorAfterLinked()) {
  if (AMONG_LINKED.test(cursor)) return { linkedAfter: cursor.slice(1) };
  return { linkedAfter: null, inHistory: cursor === START_OF_HISTORY ? undefined : cursor };
}

/** The most games that a page may hold, with the cursor after each and after them all. */
export async function listGameIds({ table }: Context, playerId: string, start: string) {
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
