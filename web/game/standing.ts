import { isMyTurn, isOver, type GameSummary } from '../../shared/api/client/index.ts';
import { inWords } from '../../shared/engine/lists.ts';
import type { Mood } from '../ui/Goose.svelte';
import { isPassedAround, isYou, seatNames, who, whose } from './names.ts';

/** An invitation waits for its guest, even if its creator could make a move meanwhile. */
export const waitsForMe = (game: GameSummary) => game.status === 'active' && isMyTurn(game);

const hasLost = (game: GameSummary) =>
  game.you !== null && !game.winners.some((seat) => game.yourSeats.includes(seat));

/** How the game stands, in a few words. */
export function standingOf(game: GameSummary): string {
  const { status, winners, waitingFor, you } = game;
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'waiting') return 'Waiting for a friend';
  if (status === 'finished') {
    if (winners.length === 0) return 'A draw';
    return winners.some((seat) => isYou(game, seat))
      ? 'You won!'
      : `${seatNames(game, winners)} won`;
  }
  if (you !== null && waitingFor.includes(you)) return `${whose(game, you)} turn`;
  return `Waiting for ${seatNames(game, waitingFor)}`;
}

export function moodOf(game: GameSummary): Mood {
  if (!isOver(game)) return waitsForMe(game) ? 'honking' : 'asleep';
  if (game.winners.length === 0) return 'calm';
  return hasLost(game) ? 'sad' : 'crowned';
}

/** The goose that stands for the player, or on a shared device for the winner. */
export const plumageOf = (game: GameSummary) =>
  (isPassedAround(game) ? game.winners[0] : undefined) ?? game.you ?? 0;

/** The player's own deadline, or else the nearest. */
export function deadlineOf({ seats, yourSeats }: GameSummary): string | undefined {
  const own = seats.filter(({ deadline }, seat) => deadline && yourSeats.includes(seat));
  return (own.length > 0 ? own : seats).flatMap(({ deadline }) => deadline ?? []).sort()[0];
}

export const leavingWords = (reason: string) =>
  reason === 'resigned' ? 'resigned' : reason.startsWith('time') ? 'ran out of time' : 'left';

/** Why it ended, for the reasons that every kind of game shares. */
export function endingOf(game: GameSummary): string {
  const reason = game.ending?.reason ?? '';
  const leavers = game.seats.flatMap(({ left }, seat) => (left ? [who(game, seat)] : []));
  if (reason === 'declined') return 'The challenge was declined.';
  if (reason === 'move-limit') return 'The game reached its limit of moves.';
  if (game.status === 'cancelled') return 'This game was called off.';
  return leavers.length > 0 ? `${inWords(leavers)} ${leavingWords(reason)}.` : 'The game is over.';
}
