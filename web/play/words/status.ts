import { isMyTurn, isOver, type GameSummary } from '../../../shared/api/client/index.ts';
import type { Mood } from '../../ui/Goose.svelte';
import { isEmpty, isOut, seatsWhere } from '../seats.ts';
import { isPassedAround, isYou, seatNames, whose } from './names.ts';

const CANCELLATIONS: Record<string, string> = {
  declined: 'Declined',
  lapsed: 'Lapsed',
  abandoned: 'Abandoned',
};

/** An invitation waits for its guest, even if its creator could make a move meanwhile. */
export const waitsForMe = (game: GameSummary) => game.status === 'active' && isMyTurn(game);

const hasLost = (game: GameSummary) =>
  game.you !== null && !game.winners.some((seat) => game.yourSeats.includes(seat));

/** More than two names would not fit a line. */
const fewNames = (game: GameSummary, seats: number[]) =>
  seats.length > 2 ? `${seats.length} players` : seatNames(game, seats);

/** How the game stands, in a few words. */
export function statusInWords(game: GameSummary): string {
  const { status, waitingFor, you } = game;
  if (status === 'cancelled') return CANCELLATIONS[game.ending?.reason ?? ''] ?? 'Cancelled';
  if (status === 'waiting') return `Waiting for ${missingPlayers(game)}`;
  if (status === 'finished') return whoWon(game);
  if (isOut(game)) return 'You are out';
  if (you !== null && waitingFor.includes(you)) return `${whose(game, you)} turn`;
  return `Waiting for ${fewNames(game, waitingFor)}`;
}

/** Who has yet to answer a challenge, in a sentence. */
export function unansweredIn(game: GameSummary): string {
  const seats = seatsWhere(game, ({ type }) => type === 'challenge');
  if (game.status !== 'waiting' || seats.length === 0) return '';
  return `${fewNames(game, seats)} ${seats.length > 1 ? 'have' : 'has'} yet to accept.`;
}

function missingPlayers(game: GameSummary): string {
  const empty = seatsWhere(game, isEmpty);
  if (empty.length > 1) return `${empty.length} players`;
  const type = game.seats.find(isEmpty)?.type;
  if (type === 'challenge') return `${seatNames(game, empty)} to accept`;
  return type === 'invite' ? 'a friend' : 'a player';
}

function whoWon(game: GameSummary): string {
  const { winners, seats } = game;
  const isMine = winners.some((seat) => isYou(game, seat));
  if (winners.length > 1) return isMine ? 'You share the win!' : `${fewNames(game, winners)} won`;
  if (winners.length > 0) return isMine ? 'You won!' : `${seatNames(game, winners)} won`;
  return seats.filter(({ left }) => !left).length > 1 ? 'A draw' : 'Game over';
}

export function moodOf(game: GameSummary): Mood {
  if (!isOver(game)) return waitsForMe(game) ? 'honking' : 'asleep';
  if (game.winners.length === 0) return 'calm';
  return hasLost(game) ? 'sad' : 'crowned';
}

/** The goose that stands for the player, or for the winner where no one seat is theirs. */
export const plumageOf = (game: GameSummary) =>
  (isPassedAround(game) ? game.winners[0] : game.you) ?? game.you ?? game.winners[0] ?? 0;
