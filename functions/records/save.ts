import { everyoneIn, type Game } from '../../shared/engine/game.ts';
import { notStarted } from '../../shared/engine/play.ts';
import { isOver } from '../../shared/engine/position.ts';
import { recordOf } from '../../shared/engine/record.ts';
import { illegal, notNow, type Refusal } from '../../shared/engine/refusal.ts';
import { readOwnGame } from '../games/access.ts';
import { changeFromSeat, type GameCall } from '../games/change.ts';

/** The mark is stored before any secret is sent, and nothing ever takes it off. */
export async function saveGame(call: GameCall) {
  await changeFromSeat(call, markedAsPractice);
  return recordOf(await readOwnGame(call, call.params.id));
}

function markedAsPractice(game: Game): Game | Refusal {
  if (isOver(game)) return notNow('game-over', 'This game is over. Download its record instead.');
  if (everyoneIn(game).length > 1) {
    const detail = 'A file would show the secrets of another person. The server keeps this game.';
    return illegal('not-alone', detail);
  }
  if (game.status === 'waiting') return notStarted();
  return game.practice ? game : { ...game, practice: true };
}
