import type { Person } from '../../shared/engine/core/game.ts';
import { copyToLeague } from '../leagues/own-leagues.ts';
import { copyToGame, copyToOpponents } from '../players/profile-copies.ts';
import { propagateToGames, propagateToLeagues } from '../players/propagate-profile.ts';
import { copyAndRecheck } from '../players/recheck.ts';
import type { Context } from '../context.ts';
import { rateLinkedGames } from '../ratings/rate.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { readHistory } from '../store/history.ts';
import { linkedLeagueIds } from '../store/league-links.ts';
import { isAmongMentions, readMentions, START_OF_MENTIONS } from '../store/mentions.ts';
import { erasePossessions, personOf, playerSlot } from '../store/players.ts';
import { load, update } from '../store/update.ts';

/** A longer history is done over several runs. */
const PAGES_A_RUN = 10;

/** Copies a new name, a holiday or a deletion to all of a player's games. */
export async function processPlayer(context: Context, id: string): Promise<void> {
  const { table } = context;
  const player = await load(table, playerSlot(id));
  if (!player?.spreading) return;
  const { spreading } = player;
  const person = personOf(player);

  let { cursor } = spreading;
  // Unfinished games first: one that ends meanwhile is then found in the history or the mentions.
  if (cursor === undefined) {
    await propagateToLeagues(context, person, await linkedLeagueIds(table, id));
    await propagateToGames(context, person, await linkedGameIds(table, id));
  }
  for (let page = 0; spreading.toHistory && page < PAGES_A_RUN; page++) {
    cursor = await (cursor !== undefined && isAmongMentions(cursor)
      ? propagateToMentions(context, person, cursor)
      : propagateToHistory(context, person, cursor));
    if (cursor === undefined) break;
  }

  if (player.deleted && cursor === undefined) return erasePlayer(context, id);
  await update(table, playerSlot(id), (latest) =>
    latest?.spreading?.id === spreading.id
      ? { ...latest, spreading: cursor === undefined ? undefined : { ...spreading, cursor } }
      : latest,
  );
}

async function propagateToHistory(context: Context, person: Person, after?: string) {
  const { games, cursor } = await readHistory(context.table, person.id, after);
  await copyAndRecheck(context, person, (latest) =>
    Promise.all(games.map((summary) => copyToGame(context, latest, summary.id, summary))),
  );
  return cursor ?? START_OF_MENTIONS;
}

async function propagateToMentions(context: Context, person: Person, after: string) {
  const { mentions, cursor } = await readMentions(context.table, person.id, after);
  await copyAndRecheck(context, person, (latest) =>
    Promise.all(
      mentions.map((mention) => {
        if ('gameId' in mention) return copyToGame(context, latest, mention.gameId);
        if ('leagueId' in mention) return copyToLeague(context, latest, mention.leagueId);
        return copyToOpponents(context, latest, mention.blockerId);
      }),
    ),
  );
  return cursor;
}

async function erasePlayer(context: Context, id: string): Promise<void> {
  const { table } = context;
  await rateLinkedGames(context, id);
  await erasePossessions(table, id);
  await table.delete(playerSlot(id).key);
  // Whoever wrote something meanwhile still found the player, and has left it to this sweep.
  await erasePossessions(table, id);
}
