import type { Profile } from '../../shared/api/routes/profiles.ts';
import type { Context } from '../context.ts';
import { requirePlayer } from '../host/roster.ts';
import { loadSignUpRule } from '../host/sign-up-rule.ts';
import { readRatings } from '../ratings/read.ts';
import { hasBlocked } from '../store/opponents.ts';
import { personOf, type StoredPlayer } from '../store/players.ts';
import { requireNotBlocked } from './blocks.ts';
import { presentToOthers } from './present.ts';
import { freshlyEnded, readRecordAgainst } from './standings.ts';
import { readStats } from './stats.ts';

export async function readProfile(
  context: Context,
  readerId: string,
  id: string,
): Promise<Profile> {
  const player = await requirePlayer(context.table, id);
  await requireNotBlocked(context.table, readerId, player);
  const ended = await freshlyEnded(context, id);
  const [ratings, stats, yourRecord, blocked] = await Promise.all([
    readRatings(context, id, ended),
    readStats(context, id, ended),
    id === readerId ? null : readRecordAgainst(context, readerId, personOf(player)),
    hasBlocked(context.table, readerId, id),
  ]);
  const url = `${context.origin}/players/${id}`;
  return {
    ...presentToChallengers(player),
    url,
    blocked,
    ratings,
    stats: { ...stats, yourRecord },
  };
}

/** What anyone who has the player's id may see. */
export async function readCard(context: Context, id: string) {
  const player = await requirePlayer(context.table, id);
  const { rule } = await loadSignUpRule(context);
  return { ...presentToChallengers(player), friendsOnly: rule.needs !== 'nothing' };
}

const presentToChallengers = (player: StoredPlayer) => ({
  ...presentToOthers(player),
  unavailable: player.suspended && (true as const),
});
