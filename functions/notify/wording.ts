import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { inWords } from '../../shared/messages/english.ts';
import type { Notice } from './notice.ts';

/** What a receiver can be sent: a notice, or the test that its owner asked for. */
export type Message =
  Notice | (Pick<Notice, 'id' | 'playerId' | 'at'> & { type: 'test'; game: null });

const RESULTS = {
  won: 'You won',
  lost: 'You lost',
  drawn: 'A draw',
} as const;

/** A title never holds a player's text, so it is safe in a header. Names pass through `escape`. */
export function wordsFor(message: Message, now: number, escape = (name: string) => name) {
  if (message.type === 'test') {
    return { title: 'Honk!', body: 'This is a test. Game of Lawns can reach you here.' };
  }
  const { title, opponents, deadline, result, reason } = message.game;
  const others = inWords(opponents.map(escape));
  const game = others ? `${title} with ${others}` : title;
  const left = deadline === null ? '' : ` ${timeLeft(deadline - now)}`;
  switch (message.type) {
    case 'turn':
      return { title: 'Your turn', body: `It is your move in ${game}.${left}` };
    case 'reminder':
      return { title: 'Time is running out', body: `It is still your move in ${game}.${left}` };
    case 'joined':
      return { title: 'A player has joined', body: `You are now playing ${game}.${left}` };
    case 'challenge':
      return { title: 'A challenge', body: `You are challenged to play ${game}.` };
    case 'overdue':
      return {
        title: 'Their time is up',
        body: `Another player has run out of time in ${game}. You can claim, or give them more time.`,
      };
    case 'chat':
      return { title: 'New chat', body: `There is something to read in ${game}.` };
    case 'ended':
      if (result === 'cancelled') return wordsForCancelled(game, reason);
      return { title: result ? RESULTS[result] : 'Game over', body: `${game} is over.` };
  }
}

function wordsForCancelled(game: string, reason?: string) {
  const title = 'Game cancelled';
  switch (reason) {
    case 'declined':
      return { title: 'Challenge declined', body: `The challenge to ${game} was declined.` };
    case 'lapsed':
      return { title, body: `${game} never began, because a seat stayed empty.` };
    case 'timeout':
      return { title, body: `Time ran out in ${game}. Nobody wins or loses.` };
    case 'abandoned':
      return { title, body: `Nobody has moved in ${game} for months. Nobody wins or loses.` };
    default:
      return { title, body: `${game} was called off. Nobody wins or loses.` };
  }
}

function timeLeft(ms: number): string {
  if (ms <= 0) return 'Your time is up.';
  const minutes = Math.round(ms / MINUTE);
  const hours = Math.round(minutes / 60);
  if (hours >= 48) return `You have about ${Math.round(hours / 24)} days left.`;
  if (minutes >= 120) return `You have about ${hours} hours left.`;
  return minutes > 1 ? `You have ${minutes} minutes left.` : 'You have a minute left at most.';
}
