import type { GameSummary } from './game.ts';

type Turn = Pick<GameSummary, 'status' | 'waitingFor' | 'yourSeats' | 'seats'>;

export const isMyTurn = ({ waitingFor, yourSeats }: Turn) =>
  waitingFor.some((seat) => yourSeats.includes(seat));

/** Another person has a seat, on a device of their own. */
export const hasCompany = ({ seats, yourSeats }: Pick<Turn, 'seats' | 'yourSeats'>) =>
  seats.some(({ type }, seat) => type === 'person' && !yourSeats.includes(seat));

export const isChallenged = ({ status, seats }: Turn, player?: { id: string } | null) =>
  status === 'waiting' &&
  seats.some(({ type, playerId }) => type === 'challenge' && playerId === player?.id);

/** Of one's own games: those with no seat of one's own yet. A rematch arrives as one too. */
export const isChallenge = ({ status, yourSeats, seats }: Turn) =>
  status === 'waiting' && yourSeats.length === 0 && seats.some(({ type }) => type === 'challenge');

/** Another player's time has run out and yours has not, so you may claim or give more time. */
export function canClaim({ status, yourSeats, seats }: Turn, now: number): boolean {
  const late = seats.flatMap(({ deadline }, seat) =>
    deadline !== null && Date.parse(deadline) <= now ? [seat] : [],
  );
  const isPlaying = yourSeats.some((seat) => !seats[seat]?.left);
  const isLate = late.some((seat) => yourSeats.includes(seat));
  return status === 'active' && isPlaying && late.length > 0 && !isLate;
}

/** A long run of computer moves has stopped part-way, and one of the players may continue it. */
export const computerMustGoOn = ({ status, waitingFor, yourSeats, seats }: Turn) =>
  status === 'active' &&
  yourSeats.length > 0 &&
  waitingFor.some((seat) => seats[seat]?.type === 'bot');

/** How long to wait between polls: a second or two while play is lively, a minute at most. */
export const pollDelayMs = (quietMs: number) => Math.min(Math.max(quietMs / 30, 1000), 60_000);
