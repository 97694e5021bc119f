import { everyoneIn, type Game } from '../../shared/engine/core/game.ts';
import { notStarted } from '../../shared/engine/core/play.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { illegal, notNow, type Refusal } from '../../shared/engine/core/refusal.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import { message } from '../../shared/messages/message.ts';
import { readGame, readOwnGame } from '../games/access.ts';
import { changeFromSeat, type GameTarget } from '../games/change.ts';
import { orThrow, problem } from '../problem.ts';
import type { Actor, Context, Reader } from '../context.ts';

export async function readRecord(context: Context, reader: Reader, id: string) {
  const { game } = await readGame(context, reader, id);
  if (isOver(game)) return recordOf(game);
  throw problem('game-not-over', message('records.download.tooEarly'));
}

/** A saved game shows its secrets, so it is first marked as practice, for good. */
export async function saveGame(context: Context, actor: Actor, target: GameTarget) {
  const marked = await changeFromSeat(context, actor, target, markedAsPractice);
  const game = await readOwnGame(context, actor.player.id, target.id);
  // A repeated key skips the change and its checks, so they are made again here.
  if (!game.practice || everyoneIn(game).length > 1) orThrow(notAlone());
  return { record: recordOf(game), game: marked.game };
}

function markedAsPractice(game: Game): Game | Refusal {
  if (isOver(game)) return notNow('game-over', message('records.download.over'));
  if (everyoneIn(game).length > 1) return notAlone();
  if (game.status === 'waiting') return notStarted();
  return game.practice ? game : { ...game, practice: true };
}

const notAlone = () => illegal('not-alone', message('records.download.notAlone'));
