import type { Clock, GameData } from '../core/game.ts';

// Somebody's clock runs at every moment of a game, so it cannot outlast its players' totals. Only
// given time and outages add to them.

const totalMs = ({ secondsPerGame, onTimeout, holidays }: Clock) =>
  secondsPerGame !== undefined && onTimeout === 'forfeit' && holidays === false
    ? secondsPerGame * 1000
    : null;

/** The longest that a game of two people can last. Null if this clock sets no such limit. */
export function longestGameMs(clock: Clock): number | null {
  const total = totalMs(clock);
  return total === null ? null : 2 * total;
}

/** The time by which a running game will have ended. Null if its clock sets no such limit. */
export function latestEnd({ clock, seats }: GameData, now: number): number | null {
  if (!clock || totalMs(clock) === null) return null;
  return seats.reduce(
    (end, { reserve = 0, deadline }) => end + reserve + Math.max(0, (deadline ?? now) - now),
    now,
  );
}
