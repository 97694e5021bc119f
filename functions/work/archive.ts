import { everyoneIn, type Game } from '../../shared/engine/game.ts';
import { chooseSeat } from '../games/access.ts';
import { summarize } from '../games/present.ts';
import type { Context } from '../services.ts';
import { unlinkGame } from '../store/game-links.ts';
import { putInHistory } from '../store/history.ts';

/** Moves an ended game from its players' lists to their history. Harmless to repeat. */
export async function archive({ table }: Context, game: Game): Promise<void> {
  for (const playerId of everyoneIn(game)) {
    const seat = chooseSeat(game, playerId);
    if (seat !== null) await putInHistory(table, playerId, summarize(game, playerId, seat));
    await unlinkGame(table, playerId, game.id);
  }
}
