import { waitingFor } from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import type { StoredGame } from '../store/games.ts';

/** A client carries on a run of computer moves at once. The worker does if the client has gone. */
const COMPUTER_PAUSE_MS = 30_000;

/** When the worker next has something to do for this game, if ever. */
export function dueTime({ game, archived }: StoredGame): number | null {
  if (isOver(game)) return archived ? null : game.movedAt;
  const waitsForComputer =
    game.status === 'active' &&
    waitingFor(game).some((seat) => game.seats[seat]?.holder.type === 'bot');
  return waitsForComputer ? game.movedAt + COMPUTER_PAUSE_MS : null;
}
