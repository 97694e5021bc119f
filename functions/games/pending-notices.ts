import { reminderTime } from '../../shared/engine/clocks/deadlines.ts';
import { mayClaim, unreportedDeadline } from '../../shared/engine/clocks/timeouts.ts';
import {
  challengesTo,
  everyoneIn,
  seatsOf,
  seatsWhere,
  waitingFor,
  withSeats,
  type Game,
} from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import type { Notice, PendingNotice } from '../notify/notice.ts';
import { newId } from '../secrets.ts';
import type { StoredGame } from '../store/stored-game.ts';

// A notice is saved in the same write as its cause, so neither can exist without the other.

interface Cause {
  now: number;
  /** Who made the change. They are here, so they need no notice. */
  by?: string;
  /** A player who needs no notice, although they did not make the change. */
  quietFor?: string;
}

/** The stored game after a change, with at most one notice waiting for each player. */
export function withGame(stored: StoredGame, game: Game, { now, by, quietFor }: Cause): StoredGame {
  if (game === stored.game) return stored;
  const notices = everyoneIn(game).flatMap((playerId) => {
    if (playerId === by) return [];
    const type = playerId === quietFor ? null : newsFor(playerId, stored.game, game);
    if (type) return [pending(playerId, type, now)];
    const older = stored.notices?.find((notice) => notice.playerId === playerId);
    return older && stillHolds(older, game, now) ? [older] : [];
  });
  return { ...stored, game, notices, touchedAt: by ? now : stored.touchedAt };
}

export const challengeNotices = (game: Game) =>
  everyoneIn(game)
    .filter((playerId) => challengesTo(game, playerId).length > 0)
    .map((playerId) => pending(playerId, 'challenge', game.createdAt));

export function withReminders(stored: StoredGame, now: number): StoredGame {
  const { clock } = stored.game;
  const late = seatsWhere(stored.game, (data) => (reminderTime(data, clock) ?? Infinity) <= now);
  if (late.length === 0) return stored;
  const game = withSeats(stored.game, (data, seat) =>
    late.includes(seat) ? { ...data, reminded: true } : data,
  );
  const ids = everyoneIn(game).filter((id) =>
    seatsOf(game, id).some((seat) => late.includes(seat)),
  );
  return withNotices({ ...stored, game }, ids, 'reminder', now);
}

/** Tells those who can claim, once for each deadline that passes. */
export function withOverdueNotices(stored: StoredGame, now: number): StoredGame {
  const game = withSeats(stored.game, (data) => {
    const deadline = unreportedDeadline(data);
    return deadline !== null && deadline <= now ? { ...data, reportedDeadline: deadline } : data;
  });
  if (game === stored.game) return stored;
  const ids = everyoneIn(game).filter((id) => mayClaim(game, seatsOf(game, id), now));
  return withNotices({ ...stored, game }, ids, 'overdue', now);
}

export function withNotices(stored: StoredGame, ids: string[], type: Notice['type'], now: number) {
  const others = stored.notices?.filter(({ playerId }) => !ids.includes(playerId)) ?? [];
  return { ...stored, notices: [...others, ...ids.map((id) => pending(id, type, now))] };
}

const pending = (playerId: string, type: Notice['type'], at: number): PendingNotice => ({
  id: newId(),
  type,
  playerId,
  at,
});

function newsFor(playerId: string, before: Game, after: Game): Notice['type'] | null {
  const seats = seatsOf(after, playerId);
  const steps = after.log.slice(before.log.length);
  if (seats.length === 0 || steps.length === 0) return null;
  if (isOver(after)) return 'ended';
  if (seats.includes(0) && steps.some(({ events }) => events[0]?.type === 'joined'))
    return 'joined';
  if (after.status !== 'active') return null;

  // A seat that moved in this write did so by its standing orders, which have now stopped.
  const isNewTurn = (seat: number) =>
    before.status === 'waiting' ||
    !waitingFor(before).includes(seat) ||
    steps.some((step) => step.seat === seat && !step.caughtUp);
  return waitingFor(after).some((seat) => seats.includes(seat) && isNewTurn(seat)) ? 'turn' : null;
}

/** Whether the notice is still worth sending. One that the player has acted on is not. */
export function stillHolds({ type, playerId }: PendingNotice, game: Game, now: number): boolean {
  if (type === 'challenge') return !isOver(game) && challengesTo(game, playerId).length > 0;
  if (type === 'ended' || type === 'joined' || type === 'chat') return true;
  if (type === 'overdue') return mayClaim(game, seatsOf(game, playerId), now);
  return seatsOf(game, playerId).some((seat) => waitingFor(game).includes(seat));
}
