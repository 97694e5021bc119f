import type { GameSeat, GameSummary } from '../../shared/api/game.ts';
import { distinctNames } from '../../shared/text/names.ts';
import { inWords } from '../terminal/english.ts';

/** A record has no ids, so its people are identified by seat. A deleted player has no id. */
const idOf = ({ playerId, type, deleted }: GameSeat, seat: number) =>
  deleted ? '' : (playerId ?? (type === 'person' ? `seat-${seat}` : ''));

export const peopleIn = (games: GameSummary[]) =>
  games
    .flatMap(({ seats }) =>
      seats.map((one, seat) => ({ id: idOf(one, seat), name: one.name ?? '' })),
    )
    .filter(({ id, name }) => id && name);

/** For games that are shown together: players whose names look the same are told apart. */
export function withDistinctNames<T extends GameSummary>(games: T[]): T[] {
  const names = distinctNames(peopleIn(games));
  return games.map((game) => ({
    ...game,
    seats: game.seats.map((one, seat) => ({
      ...one,
      name: names.get(idOf(one, seat)) ?? one.name,
    })),
  }));
}

/** The name in a seat, told apart from the others at the table. */
export const playerNameIn = (game: GameSummary, seat: number) =>
  withDistinctNames([game])[0]?.seats[seat]?.name;

export const withBotMark = (name: string, bot?: boolean) => (bot ? `${name} (bot)` : name);

/** "You", if this is the viewer's only seat. */
export function nameOf(game: GameSummary, seat: number): string {
  const { type, level, seatName, bot } = game.seats[seat] ?? {};
  const name = playerNameIn(game, seat);
  if (isOnlySeat(game, seat)) return 'You';
  if (game.yourSeats.includes(seat)) return seatName ?? `Seat ${seat}`;
  if (type === 'bot') return `${name ?? 'The computer'} (${level})`;
  return withBotMark(name ?? (type === 'invite' ? 'an invited friend' : 'anyone'), bot);
}

export const isOnlySeat = ({ yourSeats }: GameSummary, seat: number) =>
  yourSeats.length === 1 && yourSeats[0] === seat;

export const actorIn = (game: GameSummary) => (seat: number) => ({
  you: isOnlySeat(game, seat),
  name: nameOf(game, seat),
});

export const namesOf = (game: GameSummary, seats: number[]) =>
  inWords(seats.map((seat) => nameOf(game, seat)));

export function opponentsOf(game: GameSummary): string {
  const others = [...game.seats.keys()].filter((seat) => !game.yourSeats.includes(seat));
  return others.length > 0 ? namesOf(game, others) : 'yourself';
}
