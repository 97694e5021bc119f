import { presentPeople, type Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { cancel } from '../../shared/engine/core/steps.ts';
import type { Context } from '../context.ts';
import { archive } from '../jobs/archive.ts';
import { describeError } from '../log.ts';
import { isId } from '../secrets.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { noSuchGame } from './access.ts';
import { withNotices } from './pending-notices.ts';

/**
 * Makes a game count for nobody, and tells its players. One that has not ended is cancelled. The
 * caller checks who may do this. Harmless to repeat.
 */
export async function voidGame(
  context: Context,
  id: string,
  voidedBy: NonNullable<Game['voidedBy']>,
): Promise<Game> {
  if (!isId(id)) throw noSuchGame();
  const { game, archived } = await update(context.table, gameSlot(id), (stored) => {
    if (!stored) throw noSuchGame();
    if (stored.game.voidedBy) return stored;
    const now = context.now();
    const ended = isOver(stored.game) ? stored.game : cancel(stored.game, 'voided', now);
    const told = presentPeople(ended).map((person) => person.id);
    // Archiving it again takes it out of whatever it was counted in.
    const voided = { ...stored, game: { ...ended, voidedBy }, archived: undefined };
    return withNotices(voided, told, 'ended', now);
  });

  try {
    if (!archived) await archive(context, game);
  } catch (error) {
    // The voiding itself is saved, and the worker archives the game anyway.
    context.log({ level: 'warn', game: id, error: describeError(error) });
  }
  return game;
}
