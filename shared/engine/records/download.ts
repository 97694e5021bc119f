// A record holds every secret of its game. These say when a player may have one.
import { message } from '../../messages/message.ts';
import { everyoneIn, type Game } from '../core/game.ts';
import { notStarted } from '../core/play.ts';
import { isOver } from '../core/position.ts';
import { illegal, notNow, type Refusal } from '../core/refusal.ts';
import { recordOf } from './record.ts';

export const recordOfEnded = (game: Game) =>
  isOver(game) ? recordOf(game) : notNow('game-not-over', message('records.download.tooEarly'));

/** An unfinished game as it must be before it is saved. */
export function markedAsPractice(game: Game): Game | Refusal {
  if (isOver(game)) return notNow('game-over', message('records.download.over'));
  if (everyoneIn(game).length > 1) return notAlone();
  if (game.status === 'waiting') return notStarted();
  return game.practice ? game : { ...game, practice: true };
}

export const notAlone = () => illegal('not-alone', message('records.download.notAlone'));
