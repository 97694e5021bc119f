// Which seats a request means. The server and the page's own referee both go by this.
import { seatsOf, waitingFor, type Game, type Holder, type Person } from '../engine/core/game.ts';
import { at } from '../engine/core/lists.ts';
import { isOver } from '../engine/core/position.ts';
import { illegal, notNow, type Refusal } from '../engine/core/refusal.ts';
import type { Seat, Viewer } from '../engine/core/rules.ts';
import { message } from '../messages/message.ts';
import type { Opponent } from './routes/games.ts';

/** The seat from which a player sees or acts: the one they ask for, or else the first awaited. */
export function seatToUse(
  game: Game,
  playerId: string | undefined,
  asked?: Seat,
): Viewer | Refusal {
  const own = playerId === undefined ? [] : seatsOf(game, playerId);
  if (asked === undefined) {
    const playing = own.filter((seat) => !game.left.includes(seat));
    return waitingFor(game).find((seat) => own.includes(seat)) ?? playing[0] ?? own[0] ?? null;
  }
  if (own.includes(asked)) return asked;
  const why =
    own.length > 0
      ? message('problems.technical.notYourSeat', { seat: asked, own })
      : message('problems.technical.noSeat', { seat: asked });
  return illegal('not-your-seat', why);
}

/** Who holds a seat of a new game. Only a challenge needs more, since it names another player. */
export const holderFor = (seat: Exclude<Opponent, { type: 'player' }>, creator: Person): Holder =>
  seat.type === 'me' ? { type: 'person', ...creator, seatName: seat.name } : seat;

export const whyNoRematch = (game: Game) =>
  isOver(game) ? null : notNow('game-not-over', message('problems.rematch.tooEarly'));

/** The seats of a rematch. Whoever asks for it sits first, and the others keep their order. */
export function rematchSeats({ seats }: Game, own: Seat, playerId: string) {
  const opponents = [...seats.slice(own + 1), ...seats.slice(0, own)].map(
    ({ holder }): Opponent => {
      if (!('id' in holder)) return holder;
      return holder.id === playerId
        ? { type: 'me', name: holder.seatName }
        : { type: 'player', id: holder.id };
    },
  );
  const { holder } = at(seats, own);
  return { opponents, seatName: holder.type === 'person' ? holder.seatName : undefined };
}
