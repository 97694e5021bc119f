import type { GameSummary } from './game.ts';

type Turn = Pick<GameSummary, 'status' | 'waitingFor' | 'yourSeats' | 'seats'>;

export const isMyTurn = ({ waitingFor, yourSeats }: Turn) =>
  waitingFor.some((seat) => yourSeats.includes(seat));

/** A long run of computer moves has stopped part-way, and one of the players may continue it. */
export const computerMustGoOn = ({ status, waitingFor, yourSeats, seats }: Turn) =>
  status === 'active' &&
  yourSeats.length > 0 &&
  waitingFor.some((seat) => seats[seat]?.type === 'bot');

/** How long to wait between polls: a second or two while play is lively, a minute at most. */
export const pollDelayMs = (quietMs: number) => Math.min(Math.max(quietMs / 30, 1000), 60_000);
