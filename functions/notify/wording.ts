import { inWords } from '../../shared/engine/lists.ts';
import { MINUTE } from '../../shared/engine/time.ts';
import type { Notice } from './notice.ts';

/** What a receiver can be sent: a notice, or the test that its owner asked for. */
export type Message =
  Notice | (Pick<Notice, 'id' | 'playerId' | 'at'> & { type: 'test'; game: null });

const RESULTS = {
  won: 'You won',
  lost: 'You lost',
  drawn: 'A draw',
  cancelled: 'Game cancelled',
} as const;

/** A title never holds a player's text, so it is safe in a header. Names pass through `escape`. */
export function wordsFor(message: Message, now: number, escape = (name: string) => name) {
  if (message.type === 'test') {
    return { title: 'Honk!', body: 'This is a test. Game of Lawns can reach you here.' };
  }
  const { title, opponents, deadline, result } = message.game;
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
    case 'ended':
      return { title: result ? RESULTS[result] : 'Game over', body: `${game} is over.` };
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
