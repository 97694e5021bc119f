import type { GameSummary } from '../../shared/api/client/index.ts';
import { inWords } from '../../shared/engine/lists.ts';
import { PLUMAGES } from '../ui/Goose.svelte';

type Seating = Pick<GameSummary, 'seats' | 'you' | 'yourSeats'>;

export const isPassedAround = ({ yourSeats }: Seating) => yourSeats.length > 1;

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;

export function seatName(game: Seating, seat: number): string {
  const name = game.seats[seat]?.name;
  if (!name) return 'your opponent';
  const plumage = PLUMAGES[seat]?.name;
  if (isPassedAround(game) && game.yourSeats.includes(seat)) return `${plumage} goose`;
  const isShared = game.seats.some((other, at) => at !== seat && other.name === name);
  return isolated(name) + (isShared ? ` (${plumage})` : '');
}

export const isYou = (game: Seating, seat: number) => seat === game.you && !isPassedAround(game);

/** The subject of a sentence. */
export const who = (game: Seating, seat: number) =>
  isYou(game, seat) ? 'You' : seatName(game, seat);

export const whose = (game: Seating, seat: number) =>
  isYou(game, seat) ? 'Your' : `${seatName(game, seat)}’s`;

export const seatNames = (game: Seating, seats: number[]) =>
  inWords(seats.map((seat) => seatName(game, seat)));

/** Whom the game is against. */
export function opponentsOf(game: Seating): string {
  if (game.yourSeats.length === game.seats.length) return 'Pass and play';
  const names = game.seats.flatMap(({ name, level }, seat) =>
    name && !game.yourSeats.includes(seat)
      ? [seatName(game, seat) + (level ? ` (${level})` : '')]
      : [],
  );
  return inWords(names) || 'Invitation';
}
