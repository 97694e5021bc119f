import { isMyTurn, isOver, type GameSummary } from '../../../shared/api/client/index.ts';
import { t } from '../../language/t.ts';
import type { Mood } from '../../ui/Goose.svelte';
import { isEmpty, isOut, seatsWhere } from '../seats.ts';
import { actor, isPassedAround, isYou, seatNames } from './names.ts';

const CANCELLATIONS = ['declined', 'lapsed', 'abandoned'] as const;

/** An invitation waits for its guest, even if its creator could make a move meanwhile. */
export const waitsForMe = (game: GameSummary) => game.status === 'active' && isMyTurn(game);

const hasLost = (game: GameSummary) =>
  game.you !== null && !game.winners.some((seat) => game.yourSeats.includes(seat));

/** More would not fit a line, so they are counted. */
const MOST_NAMES = 2;

const naming = (game: GameSummary, seats: number[]) => ({
  names: seatNames(game, seats),
  count: seats.length,
});

/** How the game stands, in a few words. */
export function statusInWords(game: GameSummary): string {
  const { status, waitingFor, you, voidedBy } = game;
  if (voidedBy) return t('play.status.voided', { by: voidedBy });
  if (game.unplayed) return t('play.status.unplayed');
  if (status === 'cancelled') {
    const reason = CANCELLATIONS.find((known) => known === game.ending?.reason);
    return t(`play.status.cancelled.${reason ?? 'other'}`);
  }
  if (status === 'waiting') return whoIsMissing(game);
  if (status === 'finished') return whoWon(game);
  if (isOut(game)) return t('play.status.out');
  if (you !== null && waitingFor.includes(you)) return t('play.status.turn', actor(game, you));
  return waitingFor.length > MOST_NAMES
    ? t('play.status.waitingForMany', { count: waitingFor.length })
    : t('play.status.waitingFor', naming(game, waitingFor));
}

/** Who has yet to answer a challenge, in a sentence. */
export function unansweredIn(game: GameSummary): string {
  const seats = seatsWhere(game, ({ type }) => type === 'challenge');
  if (game.status !== 'waiting' || seats.length === 0) return '';
  return seats.length > MOST_NAMES
    ? t('play.status.manyUnanswered', { count: seats.length })
    : t('play.status.unanswered', naming(game, seats));
}

function whoIsMissing(game: GameSummary): string {
  const empty = seatsWhere(game, isEmpty);
  if (empty.length > 1) return t('play.status.waitingForMany', { count: empty.length });
  const type = game.seats.find(isEmpty)?.type;
  if (type === 'challenge')
    return t('play.status.waitingForAnswer', { name: seatNames(game, empty) });
  return t(type === 'invite' ? 'play.status.waitingForFriend' : 'play.status.waitingForPlayer');
}

function whoWon(game: GameSummary): string {
  const { winners, seats } = game;
  if (winners.some((seat) => isYou(game, seat))) {
    return t(winners.length > 1 ? 'play.status.youShareWin' : 'play.status.youWon');
  }
  if (winners.length > MOST_NAMES) return t('play.status.manyWon', { count: winners.length });
  if (winners.length > 0) return t('play.status.won', naming(game, winners));
  return t(seats.filter(({ left }) => !left).length > 1 ? 'play.status.draw' : 'play.status.over');
}

export function moodOf(game: GameSummary): Mood {
  if (!isOver(game)) return waitsForMe(game) ? 'honking' : 'asleep';
  if (game.winners.length === 0 || game.voidedBy || game.unplayed) return 'calm';
  return hasLost(game) ? 'sad' : 'crowned';
}

/** The goose that stands for the player, or for the winner where no one seat is theirs. */
export const plumageOf = (game: GameSummary) =>
  (isPassedAround(game) ? game.winners[0] : game.you) ?? game.you ?? game.winners[0] ?? 0;
