import type { GameSummary } from '../../shared/api/game.ts';
import { inWords } from '../../shared/engine/lists.ts';

/** "You", if this is the viewer's only seat. */
export function nameOf(game: GameSummary, seat: number): string {
  const { type, name, level } = game.seats[seat] ?? {};
  if (isOnlySeat(game, seat)) return 'You';
  if (game.yourSeats.includes(seat)) return `Seat ${seat}`;
  if (type === 'bot') return `${name ?? 'The computer'} (${level})`;
  return name ?? (type === 'invite' ? 'an invited friend' : 'anyone');
}

export const isOnlySeat = ({ yourSeats }: GameSummary, seat: number) =>
  yourSeats.length === 1 && yourSeats[0] === seat;

export const namesOf = (game: GameSummary, seats: number[]) =>
  inWords(seats.map((seat) => nameOf(game, seat)));

export function opponentsOf(game: GameSummary): string {
  const others = [...game.seats.keys()].filter((seat) => !game.yourSeats.includes(seat));
  return others.length > 0 ? namesOf(game, others) : 'yourself';
}
