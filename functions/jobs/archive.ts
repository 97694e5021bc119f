import { summarize } from '../../shared/api/present.ts';
import { peopleIn, presentPeople, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import { chooseSeat } from '../games/access.ts';
import { copyToGame } from '../players/profile-copies.ts';
import { recheck } from '../players/propagate-profile.ts';
import { countGame } from '../players/standings.ts';
import { unlinkGame } from '../store/game-links.ts';
import { loadGame } from '../store/games.ts';
import { putInHistory } from '../store/history.ts';
import { noteMention } from '../store/mentions.ts';
import { oneAtATime, type JobContext } from './job.ts';

/** Moves an ended game from its players' lists to their history. Harmless to repeat. */
export async function archive(context: JobContext, game: Game): Promise<void> {
  const { table } = context;
  for (const { id } of presentPeople(game)) {
    await putInHistory(table, id, summarize(game, id, chooseSeat(game, id)));
    await oneAtATime(context, id, () => countGame(context, game, id));
  }
  // A deleted player keeps their link, by which the rest of their deletion finds this game.
  for (const { id } of peopleIn(game).filter(({ deleted }) => !deleted)) {
    if (seatsOf(game, id).length === 0) await noteMention(table, id, { gameId: game.id });
    await unlinkGame(table, id, game.id);
  }
  await mendOutdatedNames(context, game);
}

/** A rename at the same time as the archiving may have missed the histories written here. */
async function mendOutdatedNames(context: JobContext, archived: Game) {
  const latest = peopleIn((await loadGame(context.table, archived.id))?.game ?? archived);
  for (const person of peopleIn(archived)) {
    const { name, deleted } = latest.find(({ id }) => id === person.id) ?? person;
    if (name === person.name && deleted === person.deleted) continue;
    await recheck(context, person, (current) => copyToGame(context, current, archived.id));
  }
}
