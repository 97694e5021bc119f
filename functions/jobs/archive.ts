import { summarize } from '../../shared/api/present.ts';
import {
  isSameProfile,
  peopleIn,
  presentPeople,
  seatsOf,
  type Game,
  type Person,
} from '../../shared/engine/core/game.ts';
import { chooseSeat } from '../games/access.ts';
import { reportResult } from '../leagues/settle.ts';
import { copyToGame } from '../players/profile-copies.ts';
import { recheck } from '../players/recheck.ts';
import { countGame } from '../players/standings.ts';
import { countInStats } from '../players/stats.ts';
import { rateGame } from '../ratings/rate.ts';
import { unlinkGame } from '../store/game-links.ts';
import { loadGame } from '../store/games.ts';
import { putInHistory } from '../store/history.ts';
import { unlessUnreadable } from '../store/item.ts';
import { noteMention } from '../store/mentions.ts';
import { oneAtATime, type JobContext } from './job.ts';

/**
 * Moves an ended game from its players' lists to their history, and counts it in their records and ratings, or
 * takes it out of them if it is voided. Harmless to repeat.
 */
export async function archive(context: JobContext, game: Game): Promise<void> {
  const { table } = context;
  await reportResult(context, game);
  await rateGame(context, game);
  for (const { id } of presentPeople(game)) {
    await putInHistory(table, id, summarize(game, id, chooseSeat(game, id)));
    await oneAtATime(context, id, async () => {
      await countGame(context, game, id);
      await unlessUnreadable(context, countInStats(context, game, id));
    });
  }
  // A deleted player keeps their link, by which the rest of their deletion finds this game.
  for (const { id } of peopleIn(game).filter(({ deleted }) => !deleted)) {
    if (seatsOf(game, id).length === 0) await noteMention(table, id, { gameId: game.id });
    await unlinkGame(table, id, game.id);
  }
  const latest = (await loadGame(table, game.id))?.game ?? game;
  // A voiding at the same time may have written its summaries before those written here.
  if (latest.voidedBy !== game.voidedBy) return archive(context, latest);
  await mendOutdatedNames(context, game, peopleIn(latest));
}

/** A rename at the same time as the archiving may have missed the histories written here. */
async function mendOutdatedNames(context: JobContext, archived: Game, latest: Person[]) {
  for (const person of peopleIn(archived)) {
    if (isSameProfile(person, latest.find(({ id }) => id === person.id) ?? person)) continue;
    await recheck(context, person, (current) => copyToGame(context, current, archived.id));
  }
}
