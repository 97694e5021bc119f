import type { GameSummary } from '../shared/api/client/index.ts';

/** Of one's own games: those with no seat of one's own yet. A rematch arrives as one too. */
export const isChallenge = ({ status, yourSeats, seats }: GameSummary) =>
  status === 'waiting' && yourSeats.length === 0 && seats.some(({ type }) => type === 'challenge');
