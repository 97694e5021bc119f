import { everyoneIn, presentPeople, type Game } from '../../shared/engine/game.ts';
import { chooseSeat } from '../games/access.ts';
import { summarize } from '../games/present.ts';
import { countGame } from '../players/standings.ts';
import type { Context } from '../services.ts';
import { unlinkGame } from '../store/game-links.ts';
import { putInHistory } from '../store/history.ts';
import { inTurn, type WorkContext } from './job.ts';

/** Moves an ended game from its players' lists to their history. Harmless to repeat. */
export async function archive(context: WorkContext, game: Game): Promise<void> {
  await writeHistories(context, game);
  for (const { id } of presentPeople(game)) {
    await inTurn(context, id, () => countGame(context, game, id));
  }
  for (const id of everyoneIn(game)) await unlinkGame(context.table, id, game.id);
}

export async function writeHistories({ table }: Context, game: Game): Promise<void> {
  for (const { id } of presentPeople(game)) {
    await putInHistory(table, id, summarize(game, id, chooseSeat(game, id)));
  }
}
