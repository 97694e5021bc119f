import type { Game, GameSummary } from '../../shared/api/client/index.ts';
import type { GameSeat } from '../../shared/api/game.ts';
import type { KindPage } from '../games/types.ts';

export { hasCompany, isChallenged } from '../../shared/api/turn.ts';

export type Seating = Pick<GameSummary, 'seats' | 'you' | 'yourSeats'>;

export const seatsWhere = ({ seats }: Seating, test: (seat: GameSeat, at: number) => unknown) =>
  seats.flatMap((seat, at) => (test(seat, at) ? [at] : []));

export const isEmpty = ({ type }: GameSeat) => type !== 'person' && type !== 'bot';

/** The seat that the game is seen from has resigned or timed out. */
export const isOut = ({ seats, you }: Seating) => you !== null && !!seats[you]?.left;

export const keepsSecrets = ({ hasSecrets }: KindPage, game: Game) =>
  typeof hasSecrets === 'function' ? hasSecrets(game) : hasSecrets;
