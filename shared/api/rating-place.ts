import type { Leader } from './routes/ratings.ts';

/** Players who are shown the same rating share a place on a leaderboard. */
export const placeOf = ({ rating }: Leader, leaders: Leader[]) =>
  leaders.filter((other) => Math.round(other.rating) > Math.round(rating)).length + 1;
