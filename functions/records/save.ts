import { everyoneIn, type Game } from '../../shared/engine/game.ts';
import { notStarted } from '../../shared/engine/play.ts';
import { isOver } from '../../shared/engine/position.ts';
import { recordOf } from '../../shared/engine/record.ts';
import { illegal, notNow, type Refusal } from '../../shared/engine/refusal.ts';
import { readOwnGame } from '../games/access.ts';
import { changeFromSeat, type GameCall } from '../games/change.ts';
import { orThrow } from '../problem.ts';

/** The mark is stored before any secret is sent, and nothing ever takes it off. */
export async function saveGame(call: GameCall) {
  await changeFromSeat(call, markedAsPractice);
  const game = await readOwnGame(call, call.params.id);
  // A repeated key skips the change and its checks, and secrets must not rest on that.
  if (!game.practice || everyoneIn(game).length > 1) orThrow(notAlone());
  return recordOf(game);
}

function markedAsPractice(game: Game): Game | Refusal {
  if (isOver(game)) return notNow('game-over', 'This game is over. Download its record instead.');
  if (everyoneIn(game).length > 1) return notAlone();
  if (game.status === 'waiting') return notStarted();
  return game.practice ? game : { ...game, practice: true };
}

const notAlone = () =>
  illegal(
    'not-alone',
    'A file would show the secrets of another person. The server keeps this game.',
  );
