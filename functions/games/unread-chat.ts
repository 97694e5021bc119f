import type { GameSummary } from '../../shared/api/game.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { presentPeople, type Game } from '../../shared/engine/core/game.ts';
import { hasBlocked } from '../store/opponents.ts';
import type { Table } from '../store/table.ts';
import { countUnread, unreadSlot } from '../store/unread-chat.ts';
import { update } from '../store/update.ts';

/** Whoever has the game open reads a line sooner than this, and needs no notice. */
const NOTICE_AFTER = MINUTE;
/** Past this, only the first line and the latest are remembered, to keep the item small. */
const MOST_COUNTED = 99;

interface Line {
  number: number;
  playerId: string;
  at: number;
}

/** Marks a line as unread for each other player who has not blocked its author. */
export async function markUnread(table: Table, game: Game, { number, playerId, at }: Line) {
  for (const { id } of presentPeople(game)) {
    if (id === playerId || (await hasBlocked(table, id, playerId))) continue;
    await update(table, unreadSlot(id, game.id), (unread) => {
      if (unread?.numbers.includes(number)) return unread;
      const numbers = [...(unread?.numbers ?? []), number].sort((a, b) => a - b);
      if (numbers.length > MOST_COUNTED) numbers.splice(1, 1);
      // One notice for a run of lines: the next comes only after these have been read.
      const noticeAt = unread ? unread.noticeAt : at + NOTICE_AFTER;
      return { gameId: game.id, numbers, lastSaidAt: at, noticeAt };
    });
  }
}

/** Returns the numbers that are still unread. */
export async function markRead(
  table: Table,
  playerId: string,
  gameId: string,
  isRead: (number: number) => boolean,
): Promise<number[]> {
  const left = await update(table, unreadSlot(playerId, gameId), (unread) =>
    unread?.numbers.some(isRead)
      ? { ...unread, numbers: unread.numbers.filter((number) => !isRead(number)) }
      : unread,
  );
  return left?.numbers ?? [];
}

export async function withUnreadCounts<T extends GameSummary>(
  table: Table,
  playerId: string,
  games: T[],
): Promise<T[]> {
  if (games.length === 0) return games;
  const counts = await countUnread(table, playerId);
  return games.map((game) =>
    counts.has(game.id) ? { ...game, unreadChat: counts.get(game.id) } : game,
  );
}
