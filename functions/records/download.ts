import { everyoneIn } from '../../shared/engine/core/game.ts';
import { markedAsPractice, notAlone, recordOfEnded } from '../../shared/engine/records/download.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import { readGame, readOwnGame } from '../games/access.ts';
import { changeFromSeat, type GameTarget } from '../games/change.ts';
import { orThrow } from '../problem.ts';
import type { Actor, Context, Reader } from '../context.ts';

export async function readRecord(context: Context, reader: Reader, id: string) {
  const { game } = await readGame(context, reader, id);
  return orThrow(recordOfEnded(game));
}

/** A saved game shows its secrets, so it is first marked as practice, for good. */
export async function saveGame(context: Context, actor: Actor, target: GameTarget) {
  const marked = await changeFromSeat(context, actor, target, markedAsPractice);
  const game = await readOwnGame(context, actor.player.id, target.id);
  // A repeated key skips the change and its checks, so they are made again here.
  if (!game.practice || everyoneIn(game).length > 1) orThrow(notAlone());
  return { record: recordOf(game), game: marked.game };
}
